import type { Cell } from '@minesweeper/core';
import type { Redraw } from '../board/scene.ts';
import { isCovered } from './build-state.ts';
import type { Parts } from './parts.ts';
import type { SessionState } from './state.ts';

/** Works out which cells a front end has to draw again, so that a move costs only what it changed. */
export class Redraws {
  #reported: Cell[] | 'all' = [];
  #whole: readonly unknown[] = [];
  #highlighted: readonly Cell[] = [];

  report(cells: Redraw): void {
    if (cells === 'all' || this.#reported === 'all') this.#reported = 'all';
    else this.#reported = this.#reported.concat(cells);
  }

  /** The cells that may look different since the last call. */
  take({ games: { current }, services: { advice } }: Parts, state: SessionState): Redraw {
    const { gameNumber, phase, ending, cursor } = state;
    const whole = [gameNumber, isCovered(phase), ending?.won, ending?.grid, advice.odds];
    if (whole.some((value, i) => value !== this.#whole[i])) this.report('all');
    const marks = current.mode.display().marks ?? [];
    const pressed = [...current.mouse.pressed, ...(current.host.awaited ?? [])];
    const highlighted = [cursor, ...pressed, ...advice.marks, ...marks];
    const isSame = JSON.stringify(highlighted) === JSON.stringify(this.#highlighted);
    if (!isSame) this.report([...this.#highlighted, ...highlighted]);
    const cells = this.#reported;
    [this.#reported, this.#whole, this.#highlighted] = [[], whole, highlighted];
    return cells;
  }
}
