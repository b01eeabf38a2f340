import type { Standing } from '@minesweeper/arena';
import { ProgressLine } from '../shell/progress-line.ts';
import { describeProgress, gamesDone } from './wording.ts';

const BAR_WIDTH = 20;
const TICK_MS = 200;

/** The arena's progress. It keeps its own time, since one slow game may hold up all news. */
export class ProgressBar {
  readonly #line = new ProgressLine({ quietMs: 0, logMs: 30_000 });
  readonly #began = performance.now();
  readonly #timer = setInterval(() => this.#draw(), TICK_MS);
  #standings: readonly Standing[] | undefined;

  update(standings: readonly Standing[]): void {
    this.#standings = standings;
  }

  close(): void {
    clearInterval(this.#timer);
    this.#line.clear();
  }

  #draw(): void {
    const standings = this.#standings;
    if (!standings) return;
    this.#line.show(() => {
      const text = describeProgress(standings, performance.now() - this.#began);
      return this.#line.isLive ? `${barOf(standings)} ${text}` : text;
    });
  }
}

function barOf(standings: readonly Standing[]): string {
  const { played, count } = gamesDone(standings);
  const filled = Math.floor((BAR_WIDTH * played) / count);
  return '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
}
