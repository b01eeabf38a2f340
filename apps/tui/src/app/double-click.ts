import type { Cell, Clock } from '@minesweeper/core';
import { isSecondClick, type Press } from '@minesweeper/play';

/** A hand moves a little between the halves of a double click. */
const REACH = 2;

/**
 * The first half of a double click may close a page, uncover the board or replace a button. The
 * second half would then hit something that the player never aimed at.
 */
export class DoubleClickGuard {
  readonly #clock: Clock;
  #last: (Press & { readonly target: string }) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** `targetAt` names whatever is at a place on the screen now. */
  allows({ x, y }: Cell, targetAt: (place: Cell) => string): boolean {
    const last = this.#last;
    const press = { x, y, timeMs: this.#clock() };
    if (last && isSecondClick(last, press, REACH) && targetAt(last) !== last.target) return false;
    this.#last = { ...press, target: targetAt(press) };
    return true;
  }
}
