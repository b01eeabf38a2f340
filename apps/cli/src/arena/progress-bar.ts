import { describeProgress, gamesOf, type Standing } from '@minesweeper/arena';

const BAR_WIDTH = 20;
const REDRAW_MS = 200;
const LOG_LINE_MS = 30_000;
const CLEAR_LINE = '\r\x1b[K';

/** A bar that redraws in place on a terminal. A log gets a plain line now and then. */
export class ProgressBar {
  readonly #stream = process.stderr;
  readonly #isLive = this.#stream.isTTY && process.env.TERM !== 'dumb';
  readonly #began = performance.now();
  readonly #timer = setInterval(() => this.#draw(), this.#isLive ? REDRAW_MS : LOG_LINE_MS);
  #standings: readonly Standing[] | undefined;

  update(standings: readonly Standing[]): void {
    this.#standings = standings;
  }

  close(): void {
    clearInterval(this.#timer);
    if (this.#isLive) this.#stream.write(CLEAR_LINE);
  }

  #draw(): void {
    const standings = this.#standings;
    if (!standings) return;
    const text = describeProgress(standings, performance.now() - this.#began);
    this.#stream.write(this.#isLive ? CLEAR_LINE + this.#withBar(standings[0], text) : `${text}\n`);
  }

  #withBar({ games, shard, match }: Standing, text: string): string {
    const filled = Math.floor((BAR_WIDTH * games) / gamesOf(shard, match.games).count);
    const line = `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${text}`;
    // A line that wrapped could not be drawn over.
    return line.slice(0, (this.#stream.columns || 80) - 1);
  }
}
