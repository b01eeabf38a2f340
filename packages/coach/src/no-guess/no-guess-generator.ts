import {
  centreOf,
  checkSpec,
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

  constructor({ width, height, mines }: BoardSpec, seed: string | number, grade?: Grade) {
    this.spec = Object.freeze({ width, height, mines });
    checkSpec(this.spec);
    resolveRules(this.spec, { noGuess: true, grade });
    this.seed = String(seed);
    this.#grade = grade;
  }

  next(keepClear: readonly Cell[] = []): Grid {
    const grid = this.gridAt(this.#index, keepClear);
    this.#index++;
    return grid;
  }

  /** The grid that call number `index` (from 0) of `next` gives. It does not move the generator. */
  gridAt(index: number, keepClear: readonly Cell[] = []): Grid {
    const { spec, seed } = this;
    const first = keepClear[0] ?? centreOf(spec);
    return noGuessGrid({ spec, seed, index, first, grade: this.#grade }).grid;
  }
}
