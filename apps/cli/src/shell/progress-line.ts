import { isLiveTerminal } from './output.ts';

const ERASE_LINE = '\r\x1b[K';
const REDRAW_MS = 100;

export interface ProgressPace {
  /** Work that is over sooner shows nothing. */
  readonly quietMs?: number;
  /** How often a log, which cannot be drawn over, gets a plain line. By default it gets none. */
  readonly logMs?: number;
}

/** A line on stderr that says how far long work has come. On a terminal it redraws in place. */
export class ProgressLine {
  readonly isLive: boolean = isLiveTerminal(process.stderr);
  readonly #intervalMs: number;
  #dueAt: number;
  #isShown = false;

  constructor({ quietMs = 300, logMs = Infinity }: ProgressPace = {}) {
    this.#intervalMs = this.isLive ? REDRAW_MS : logMs;
    this.#dueAt = performance.now() + (this.isLive ? quietMs : logMs);
  }

  /** Call it as often as you like: `describe` runs only when a line is due. */
  show(describe: () => string): void {
    if (performance.now() < this.#dueAt) return;
    this.#dueAt = performance.now() + this.#intervalMs;
    this.#isShown = this.isLive;
    // A line that wrapped could not be drawn over.
    const room = (process.stderr.columns || 80) - 1;
    process.stderr.write(this.isLive ? ERASE_LINE + describe().slice(0, room) : `${describe()}\n`);
  }

  clear(): void {
    if (this.#isShown) process.stderr.write(ERASE_LINE);
    this.#isShown = false;
  }

  /** Clears the line if results are about to be printed on the same screen. */
  makeWayForOutput(): void {
    if (process.stdout.isTTY) this.clear();
  }

  /** Writes a line that stays. */
  say(line: string): void {
    this.clear();
    process.stderr.write(`${line}\n`);
  }
}
