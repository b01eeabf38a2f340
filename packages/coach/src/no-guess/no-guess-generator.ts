import {
  centreOf,
  checkArgument,
  checkSpec,
  isOnBoard,
  resolveRules,
  type BoardSpec,
  type Cell,
  type Grade,
  type Grid,
  type GridGenerator,
} from '@minesweeper/core';
import { noGuessGrid } from './no-guess-grid.ts';

/** Endless boards that logic alone solves from the first cell kept clear, or from the centre. */
export class NoGuessGenerator implements GridGenerator {
  readonly spec: BoardSpec;
  readonly seed: string;
  readonly #grade: Grade | undefined;
  #index = 0;
  #start: Cell;

  constructor(spec: BoardSpec, seed: string | number, grade?: Grade) {
    checkSpec(spec);
    const isSeed = typeof seed === 'string' || typeof seed === 'number';
    checkArgument(isSeed, 'bad-option', 'a seed, which is any text or number', seed);
    const { width, height, mines } = spec;
    this.spec = Object.freeze({ width, height, mines });
    resolveRules(this.spec, { noGuess: true, grade });
    this.seed = String(seed);
    this.#grade = grade;
    this.#start = centreOf(spec);
  }

  /** The cell to open first on the grid that `next` last gave. Any other may be a mine. */
  get start(): Cell {
    return this.#start;
  }

  next(keepClear: readonly Cell[] = []): Grid {
    const grid = this.gridAt(this.#index, keepClear);
    this.#index++;
    this.#start = this.#startFor(keepClear);
    return grid;
  }

  /** The grid that call number `index` (from 0) of `next` gives. It does not move the generator. */
  gridAt(index: number, keepClear: readonly Cell[] = []): Grid {
    const { spec, seed } = this;
    checkArgument(Number.isInteger(index) && index >= 0, 'bad-option', 'an index from 0', index);
    const first = this.#startFor(keepClear);
    return noGuessGrid({ spec, seed, index, first, grade: this.#grade }).grid;
  }

  #startFor(keepClear: readonly Cell[]): Cell {
    const isCell = (cell: Cell): boolean => isOnBoard(this.spec, cell?.x, cell?.y);
    const given: unknown = keepClear;
    const isList = Array.isArray(given) && keepClear.every(isCell);
    checkArgument(isList, 'bad-cell', 'a list of cells on the board to keep clear', keepClear);
    const { x, y } = keepClear[0] ?? centreOf(this.spec);
    return { x, y };
  }
}
