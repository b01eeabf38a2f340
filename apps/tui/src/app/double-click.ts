import type { Clock } from '@minesweeper/core';
import { DOUBLE_CLICK_MS } from '@minesweeper/play';
import type { MouseInput } from '../terminal/input.ts';

/** A hand moves a little between the halves of a double click. */
const SLIP = { columns: 2, rows: 1 };

/**
 * The first half of a double click may close a page, uncover the board or replace a button. The
 * second half would then hit something that the player never aimed at.
 */
export class DoubleClickGuard {
  readonly #clock: Clock;
  #last: { readonly press: MouseInput; readonly target: string; readonly atMs: number } | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** `targetAt` names whatever is at a place on the screen now. */
  allows(press: MouseInput, targetAt: (place: MouseInput) => string): boolean {
    const last = this.#last;
    const atMs = this.#clock();
    const isSecondHalf =
      last !== undefined &&
      atMs - last.atMs < DOUBLE_CLICK_MS &&
      Math.abs(press.x - last.press.x) <= SLIP.columns &&
      Math.abs(press.y - last.press.y) <= SLIP.rows;
    if (isSecondHalf && targetAt(last.press) !== last.target) return false;
    this.#last = { press, target: targetAt(press), atMs };
    return true;
  }
}
