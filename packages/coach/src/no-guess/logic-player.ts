import { HIDDEN, type BoardSpec } from '@minesweeper/core';
import { oddsOf, positionOf } from '../odds.ts';
import { CellSet } from './cell-set.ts';
import { LogicBoard, MARKED, OPEN, UNKNOWN } from './logic-board.ts';

/** The rungs of reasoning, which are also indices into core's GRADES. */
const ONE_NUMBER = 0;
export const TWO_NUMBERS = 1;
export const COMPLETE = 2;

const BIT_COUNT = Uint8Array.from(
  { length: 256 },
  (_, bits) => bits.toString(2).split('1').length - 1,
);

/** The 24 places that share a neighbour with a cell, and which of its neighbours each touches. */
const PARTNERS = Array.from({ length: 25 }, (_, i) => [
  (i % 5) - 2,
  Math.floor(i / 5) - 2,
]).toSpliced(12, 1);
const NEIGHBOURS = PARTNERS.filter(([x, y]) => x * x + y * y < 3);
const SHARED = Uint8Array.from(PARTNERS, ([px, py]) =>
  NEIGHBOURS.reduce(
    (bits, [x, y], k) => bits | (Number((x - px) ** 2 + (y - py) ** 2 < 3) << k),
    0,
  ),
);

// Costs in steps, which are about the work of settling one cell.
const STEPS_TO_BEGIN = 100;
const STEPS_TO_FLIP = 30;
const SOLVER_STEPS_PER_CELL = 2;

/**
 * Plays a layout by logic, always on the lowest rung that makes progress, and revisits only the
 * numbers that have changed. It looks at the layout only for cells that it has proven.
 */
export class LogicPlayer {
  readonly board: LogicBoard;
  /** The highest rung that was needed since `begin`. */
  hardest = ONE_NUMBER;
  /** All work done so far. */
  steps = 0;
  /** Numbers to look at alone, and in pairs. */
  readonly #singles: CellSet;
  readonly #pairs: CellSet;
  /** Every number that still has unknown neighbours, and some that no longer do. */
  readonly frontier: CellSet;
  readonly #partners: Int32Array;
  readonly #codes: Uint8Array;

  constructor(spec: BoardSpec) {
    this.board = new LogicBoard(spec);
    const { state, stride, cells } = this.board;
    this.#singles = new CellSet(state.length);
    this.#pairs = new CellSet(state.length);
    this.frontier = new CellSet(state.length);
    this.#partners = Int32Array.from(PARTNERS, ([x, y]) => y * stride + x);
    this.#codes = new Uint8Array(cells.length);
  }

  get won(): boolean {
    return this.board.safeLeft === 0;
  }

  /** Starts again from a row-major index. */
  begin(first: number): void {
    this.board.cover();
    this.#singles.clear();
    this.#pairs.clear();
    this.frontier.clear();
    this.hardest = ONE_NUMBER;
    this.steps += STEPS_TO_BEGIN + (this.board.cells.length >> 3);
    this.#settle(this.board.cells[first]);
  }

  /** Plays until the game is won, or no rung up to `top` proves a safe cell. */
  play(top: number): void {
    for (;;) {
      while (this.#singles.size > 0) this.#trySingle(this.#singles.pop());
      if (this.won || top === ONE_NUMBER) return;
      if (this.#tryPairs()) this.hardest ||= TWO_NUMBERS;
      else if (top !== COMPLETE || !this.solve()) return;
    }
  }

  /** One step of complete deduction: opens every cell that the numbers and the count prove safe. */
  solve(): boolean {
    const { spec, cells, state, number, safeLeft } = this.board;
    const codes = this.#codes;
    for (let i = 0; i < cells.length; i++) {
      codes[i] = state[cells[i]] === OPEN ? number[cells[i]] : HIDDEN;
    }
    this.steps += SOLVER_STEPS_PER_CELL * cells.length;
    for (const index of oddsOf(positionOf(spec, codes)).safe) {
      if (state[cells[index]] === UNKNOWN) this.#settle(cells[index]);
    }
    if (this.board.safeLeft === safeLeft) return false;
    this.hardest = COMPLETE;
    return true;
  }

  /** Changes an unknown cell under the player's feet; it will look at the numbers there again. */
  flip(cell: number): void {
    const { state, around } = this.board;
    this.steps += STEPS_TO_FLIP;
    this.board.flip(cell);
    for (let k = 0; k < 8; k++) {
      if (state[cell + around[k]] === OPEN) this.#singles.add(cell + around[k]);
    }
  }

  #trySingle(cell: number): void {
    const unknown = this.board.unknownAround[cell];
    if (unknown === 0) return;
    const need = this.board.need[cell];
    if (need === 0 || need === BIT_COUNT[unknown]) {
      this.#settleAround(cell, unknown);
    } else {
      this.#pairs.add(cell);
      this.frontier.add(cell);
    }
  }

  // When one number needs as many more mines than another as it has cells of its own, those are
  // mines and the other's own cells are safe. Two numbers can prove nothing else.
  #tryPairs(): boolean {
    const { state, unknownAround, need } = this.board;
    while (this.#pairs.size > 0) {
      const a = this.#pairs.pop();
      if (unknownAround[a] === 0) continue;
      this.steps++;
      for (let p = 0; p < SHARED.length; p++) {
        const b = a + this.#partners[p];
        if (state[b] !== OPEN || (unknownAround[a] & SHARED[p]) === 0) continue;
        const onlyA = unknownAround[a] & ~SHARED[p];
        const onlyB = unknownAround[b] & ~SHARED[SHARED.length - 1 - p];
        const more = need[a] - need[b];
        if ((onlyA | onlyB) === 0 || (more !== BIT_COUNT[onlyA] && -more !== BIT_COUNT[onlyB]))
          continue;
        this.#settleAround(a, onlyA);
        this.#settleAround(b, onlyB);
        this.#pairs.add(a);
        return true;
      }
    }
    return false;
  }

  #settleAround(cell: number, bits: number): void {
    for (let k = 0; k < 8; k++) {
      if (bits & (1 << k)) this.#settle(cell + this.board.around[k]);
    }
  }

  #settle(cell: number): void {
    const { board } = this;
    const { state, around, unknownAround, need } = board;
    const mine = board.mine[cell];
    this.steps++;
    state[cell] = mine ? MARKED : OPEN;
    board.minesLeft -= mine;
    board.safeLeft -= 1 - mine;
    if (!mine) this.#singles.add(cell);
    for (let k = 0; k < 8; k++) {
      const neighbour = cell - around[k];
      need[neighbour] -= mine;
      unknownAround[neighbour] &= ~(1 << k);
      if (state[neighbour] === OPEN && unknownAround[neighbour] !== 0) this.#singles.add(neighbour);
    }
  }
}
