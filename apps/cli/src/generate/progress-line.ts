const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Says on a terminal how far a long run has come. A short run shows nothing. */
export class ProgressLine {
  readonly #count: number;
  readonly #isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
  #dueAt = performance.now() + QUIET_MS;
  #isShown = false;

  constructor(count: number) {
    this.#count = count;
  }

  show(done: number): void {
    if (!this.#isLive || performance.now() < this.#dueAt) return;
    this.#dueAt = performance.now() + REDRAW_MS;
    this.#isShown = true;
    const share = Math.floor((100 * done) / this.#count);
    process.stderr.write(
      `${CLEAR_LINE}Board ${Math.floor(done) + 1} of ${this.#count}: ${share}% (Ctrl-C stops)`,
    );
  }

  clear(): void {
    if (this.#isShown) process.stderr.write(CLEAR_LINE);
    this.#isShown = false;
  }
}
