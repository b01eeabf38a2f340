import { MinesweeperError } from '@minesweeper/core';
import { walkFiles } from './walk.ts';

const QUIET_MS = 300;
const REDRAW_MS = 100;
const LOG_MS = 5000;
const ERASE_LINE = '\r\x1b[K';

/** Tells on stderr how far a walk over files has come: in place on a terminal, else now and then. */
export class FileProgress {
  readonly #paths: readonly string[];
  readonly #isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
  #due = performance.now() + (this.#isLive ? QUIET_MS : LOG_MS);
  #isShowing = false;
  #total: number | undefined;
  #done = 0;
  #failed = 0;

  constructor(paths: readonly string[]) {
    this.#paths = paths;
  }

  count(hasFailed: boolean): void {
    this.#done++;
    if (hasFailed) this.#failed++;
    if (performance.now() < this.#due) return;
    this.#due = performance.now() + (this.#isLive ? REDRAW_MS : LOG_MS);
    // Counted only now, so that a short run never walks its folders twice.
    this.#total ??= countFiles(this.#paths);
    const text = `${this.#done} of ${this.#total} files`;
    process.stderr.write(this.#isLive ? ERASE_LINE + text : `${text}\n`);
    this.#isShowing = this.#isLive;
  }

  say(line: string): void {
    this.#erase();
    process.stderr.write(`${line}\n`);
  }

  makeWayForOutput(): void {
    if (process.stdout.isTTY) this.#erase();
  }

  finish(): void {
    this.#erase();
    if (this.#done === 0) {
      throw new MinesweeperError('bad-file', `There are no files in ${this.#paths.join(' or ')}.`);
    }
    if (this.#failed > 0 && this.#done > 1) {
      this.say(`${this.#failed} of ${this.#done} files could not be read.`);
    }
  }

  #erase(): void {
    if (this.#isShowing) process.stderr.write(ERASE_LINE);
    this.#isShowing = false;
  }
}

function countFiles(paths: readonly string[]): number {
  let count = 0;
  for (const files = walkFiles(paths); !files.next().done;) count++;
  return count;
}
