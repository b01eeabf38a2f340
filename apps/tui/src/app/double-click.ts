import type { Clock } from '@minesweeper/core';
import { DOUBLE_CLICK_MS } from '@minesweeper/old-play';
import type { MouseInput } from '../terminal/input.ts';

/** A click that uncovers the board may be half of a double click, whose rest must not play a cell. */
export class DoubleClickGuard {
  readonly #clock: Clock;
  #offBoard: { readonly x: number; readonly y: number; readonly atMs: number } | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  noteOffBoard({ x, y }: MouseInput): void {
    this.#offBoard = { x, y, atMs: this.#clock() };
  }

  isEcho({ x, y }: MouseInput): boolean {
    const first = this.#offBoard;
    return first?.x === x && first.y === y && this.#clock() - first.atMs < DOUBLE_CLICK_MS;
  }
}
