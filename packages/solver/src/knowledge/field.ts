import type { BoardSpec } from '@minesweeper/core';
import { DIRECTION_X, DIRECTION_Y, firstOf, SET_SIZE } from './directions.ts';
import { findNeighbourSets, readRows } from './load.ts';
import { MINE, OPEN, OUTSIDE, SAFE, UNKNOWN } from './states.ts';

/**
 * What is known of a board, closed under the single-number rules, with undo for what-ifs.
 * A cell is an index into arrays that have a border, so every cell has eight neighbours.
 */
export class Field {
  readonly spec: BoardSpec;
  readonly stride: number;
  /** What to add to a cell to reach its neighbour in each direction. */
  readonly offsets: Int32Array;
  readonly state: Uint8Array;
  /** The sets of each cell's unknown neighbours and of its open ones. */
  readonly unknownAround: Uint8Array;
  readonly openAround: Uint8Array;
  /** An open cell's number, and 0 elsewhere. */
  readonly shown: Uint8Array;
  readonly minesAround: Uint8Array;
  /** Open cells, among them every witness: a number that has unknown neighbours. */
  readonly numbers: number[] = [];
  /** Every change in order: `cell` when it was decided, `~cell` when its number was seen. */
  readonly trail: number[] = [];
  unknownCount = 0;
  minesLeft = 0;
  #settled = 0;

  constructor({ width, height, mines }: BoardSpec) {
    this.spec = { width, height, mines };
    this.stride = width + 1;
    this.offsets = Int32Array.from(DIRECTION_X, (dx, d) => DIRECTION_Y[d] * this.stride + dx);
    const size = (height + 2) * this.stride + 4;
    this.state = new Uint8Array(size).fill(OUTSIDE);
    this.unknownAround = new Uint8Array(size);
    this.openAround = new Uint8Array(size);
    this.shown = new Uint8Array(size);
    this.minesAround = new Uint8Array(size);
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  xOf(cell: number): number {
    return (cell % this.stride) - 1;
  }

  yOf(cell: number): number {
    return Math.floor(cell / this.stride) - 1;
  }

  /** How many mines an open cell has among its unknown neighbours. */
  need(cell: number): number {
    return this.shown[cell] - this.minesAround[cell];
  }

  /** Starts afresh from a position's rows, or from a covered board. False if a number cannot hold. */
  reset(rows?: readonly string[]): boolean {
    const { numbers, shown, unknownAround, state } = this;
    numbers.length = this.trail.length = this.#settled = 0;
    this.minesLeft = this.spec.mines;
    this.minesAround.fill(0);
    this.unknownCount = readRows(this, rows);
    findNeighbourSets(this);
    for (let cell = this.stride; cell < state.length - this.stride; cell++) {
      // Without a branch for the state, which a processor could not foresee.
      const unknown = unknownAround[cell] * Number(state[cell] === OPEN);
      if ((unknown | shown[cell]) === 0) continue;
      if (!this.#read(cell)) return false;
      if (unknownAround[cell] > 0) numbers.push(cell);
    }
    return this.settle();
  }

  /** Takes an unknown cell to be SAFE or a MINE. `settle` draws the consequences. */
  decide(cell: number, kind: number): void {
    this.state[cell] = kind;
    this.trail.push(cell);
    this.#spread(cell, kind, 1);
  }

  /** Takes an unknown or safe cell to show a number. `settle` draws the consequences. */
  open(cell: number, number: number): void {
    if (this.state[cell] === UNKNOWN) this.decide(cell, SAFE);
    this.state[cell] = OPEN;
    this.shown[cell] = number;
    this.numbers.push(cell);
    this.trail.push(~cell);
    this.#toggle(this.openAround, cell);
  }

  /** Applies the single-number rules until they give no more. False if a number cannot hold. */
  settle(): boolean {
    const { trail, openAround, offsets } = this;
    while (this.#settled < trail.length) {
      const cell = trail[this.#settled++];
      if (cell < 0) {
        if (!this.#read(~cell)) return false;
        continue;
      }
      for (let set = openAround[cell]; set > 0; set &= set - 1) {
        if (!this.#read(cell + offsets[firstOf(set)])) return false;
      }
    }
    return true;
  }

  /** Goes back to when the trail was this long. */
  undo(mark: number): void {
    const { trail, state } = this;
    while (trail.length > mark) {
      const cell = trail.pop() as number;
      if (cell >= 0) {
        this.#spread(cell, state[cell], -1);
        state[cell] = UNKNOWN;
      } else {
        state[~cell] = SAFE;
        this.shown[~cell] = 0;
        this.numbers.pop();
        this.#toggle(this.openAround, ~cell);
      }
    }
    this.#settled = Math.min(this.#settled, mark);
  }

  /** Drops the numbers that have no more to say. No undo may go back past this. */
  dropSpentNumbers(): void {
    const { numbers, unknownAround } = this;
    let kept = 0;
    for (const cell of numbers) if (unknownAround[cell] > 0) numbers[kept++] = cell;
    numbers.length = kept;
  }

  /** Every cell in a state, in row order. */
  cellsThatAre(kind: number): number[] {
    const { state } = this;
    const cells: number[] = [];
    for (let cell = 0; cell < state.length; cell++) if (state[cell] === kind) cells.push(cell);
    return cells;
  }

  #read(cell: number): boolean {
    const unknown = this.unknownAround[cell];
    const need = this.need(cell);
    if (need > 0 && need !== SET_SIZE[unknown]) return need < SET_SIZE[unknown];
    if (need < 0) return false;
    for (let set = unknown; set > 0; set &= set - 1) {
      this.decide(cell + this.offsets[firstOf(set)], need === 0 ? SAFE : MINE);
    }
    return true;
  }

  #spread(cell: number, kind: number, sign: number): void {
    this.unknownCount -= sign;
    this.#toggle(this.unknownAround, cell);
    if (kind !== MINE) return;
    this.minesLeft -= sign;
    for (let d = 0; d < 8; d++) this.minesAround[cell + this.offsets[d]] += sign;
  }

  /** Puts a cell into the sets of its neighbours, or takes it out. */
  #toggle(sets: Uint8Array, cell: number): void {
    const above = cell - this.stride;
    const below = cell + this.stride;
    sets[above - 1] ^= 128;
    sets[above] ^= 64;
    sets[above + 1] ^= 32;
    sets[cell - 1] ^= 16;
    sets[cell + 1] ^= 8;
    sets[below - 1] ^= 4;
    sets[below] ^= 2;
    sets[below + 1] ^= 1;
  }
}
