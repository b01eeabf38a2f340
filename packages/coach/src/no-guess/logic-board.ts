import type { BoardSpec } from '@minesweeper/core';

/** What the logic player knows of a cell. The margin counts as solved, and is never a number. */
export const UNKNOWN = 0;
export const OPEN = 1;
export const MARKED = 2;
const OUTSIDE = 3;

// Two numbers share cells when they are up to two apart, so this margin spares all bounds checks.
const MARGIN = 2;

/** A layout that can be edited, and what has been worked out about it. Cells are padded indices. */
export class LogicBoard {
  readonly spec: BoardSpec;
  readonly stride: number;
  /** The offsets of the eight neighbours, in row order. */
  readonly around: Int32Array;
  /** The padded index of each row-major index. */
  readonly cells: Int32Array;
  readonly mine: Uint8Array;
  readonly state: Uint8Array;
  /** For each cell: a bit for each unknown neighbour, and how many of those are mines. */
  readonly unknownAround: Uint8Array;
  readonly need: Int8Array;
  /** Mines around each cell. */
  readonly number: Int8Array;
  safeLeft = 0;
  minesLeft = 0;
  readonly #coveredState: Uint8Array;
  readonly #coveredAround: Uint8Array;

  constructor(spec: BoardSpec) {
    const { width, height } = spec;
    const stride = width + MARGIN;
    const length = stride * (height + 2 * MARGIN) + MARGIN;
    this.spec = spec;
    this.stride = stride;
    this.around = Int32Array.of(
      -stride - 1,
      -stride,
      1 - stride,
      -1,
      1,
      stride - 1,
      stride,
      stride + 1,
    );
    this.cells = new Int32Array(width * height);
    this.mine = new Uint8Array(length);
    this.state = new Uint8Array(length);
    this.unknownAround = new Uint8Array(length);
    this.need = new Int8Array(length);
    this.number = new Int8Array(length);
    this.#coveredState = new Uint8Array(length).fill(OUTSIDE);
    this.#coveredAround = new Uint8Array(length);
    for (let index = 0; index < this.cells.length; index++) {
      const cell = index + MARGIN * (stride + 1 + Math.floor(index / width));
      this.cells[index] = cell;
      this.#coveredState[cell] = UNKNOWN;
      for (let k = 0; k < 8; k++) this.#coveredAround[cell - this.around[k]] |= 1 << k;
    }
  }

  /** Lays mines on the first `spec.mines` of these row-major indices. */
  deal(indices: Int32Array): void {
    this.mine.fill(0);
    this.number.fill(0);
    for (let i = 0; i < this.spec.mines; i++) {
      const cell = this.cells[indices[i]];
      this.mine[cell] = 1;
      for (let k = 0; k < 8; k++) this.number[cell + this.around[k]]++;
    }
  }

  /** Forgets all that was worked out. */
  cover(): void {
    this.state.set(this.#coveredState);
    this.unknownAround.set(this.#coveredAround);
    this.need.set(this.number);
    this.minesLeft = this.spec.mines;
    this.safeLeft = this.cells.length - this.spec.mines;
  }

  /** Adds a mine or takes one away. Unless the cell is unknown, `cover` has to follow. */
  flip(cell: number): void {
    const change = this.mine[cell] ? -1 : 1;
    this.mine[cell] += change;
    for (let k = 0; k < 8; k++) {
      this.number[cell + this.around[k]] += change;
      this.need[cell + this.around[k]] += change;
    }
  }

  /** The row-major indices of the mines. */
  mineIndices(): number[] {
    const indices: number[] = [];
    for (let index = 0; index < this.cells.length; index++) {
      if (this.mine[this.cells[index]]) indices.push(index);
    }
    return indices;
  }
}
