import * as text from '@minesweeper/messages/rules';
import { checkArgument } from '../arguments.ts';
import { MinesweeperError } from '../errors.ts';
import { checkSpec, specName, type BoardSpec } from './board-spec.ts';
import type { Cell } from './cell.ts';
import { checkedIndex, Grid } from './grid.ts';
import { seededRandom, type Random } from './random.ts';

/** A source of grids. A Game asks it once, at the first open. */
export interface GridGenerator {
  readonly spec: BoardSpec;
  /** `keepClear` starts with the cell being opened, unless that may be a mine. */
  next(keepClear?: readonly Cell[], signal?: AbortSignal): Grid | Promise<Grid>;
}

const SAVED_STATE = /^1:(\d+)x(\d+)\/(\d+):(\d+):(.*)$/s;

/** Endless uniform grids. Grid number `i` depends only on the seed, `i` and the cells kept clear. */
export class RandomGridGenerator implements GridGenerator {
  readonly spec: BoardSpec;
  readonly seed: string;
  #index = 0;

  constructor(spec: BoardSpec, seed: string | number) {
    checkSpec(spec);
    const { width, height, mines } = spec;
    this.spec = Object.freeze({ width, height, mines });
    if (typeof seed !== 'string' && typeof seed !== 'number') {
      throw new MinesweeperError('bad-option', 'A generator needs a seed: any text or number.');
    }
    this.seed = String(seed);
  }

  static restore(saved: string): RandomGridGenerator {
    const match = typeof saved === 'string' && SAVED_STATE.exec(saved);
    if (!match) {
      throw new MinesweeperError('bad-option', 'This text is not what a generator’s save() gives.');
    }
    const [width, height, mines, index] = match.slice(1, 5).map(Number);
    const generator = new RandomGridGenerator({ width, height, mines }, match[5]);
    generator.#index = index;
    return generator;
  }

  next(keepClear: readonly Cell[] = []): Grid {
    const grid = this.gridAt(this.#index, keepClear);
    this.#index++;
    return grid;
  }

  /** The grid that call number `index` (from 0) of `next` gives. It does not move the generator. */
  gridAt(index: number, keepClear: readonly Cell[] = []): Grid {
    checkArgument(Number.isInteger(index) && index >= 0, 'bad-option', 'an index from 0', index);
    const { width, height, mines } = this.spec;
    const cells = cellsOutside(this.spec, keepClear);
    shuffleFirst(cells, mines, seededRandom(`${index}:${this.seed}`));
    return Grid.fromIndices(width, height, cells.subarray(0, mines));
  }

  save(): string {
    return `1:${specName(this.spec)}:${this.#index}:${this.seed}`;
  }
}

/** The indices that may hold a mine, in row order. */
export function cellsOutside(spec: BoardSpec, keepClear: readonly Cell[]): Int32Array {
  const cells = new Int32Array(spec.width * spec.height);
  checkArgument(Array.isArray(keepClear), 'bad-cell', 'a list of cells to keep clear', keepClear);
  for (const cell of keepClear as readonly Cell[]) cells[checkedIndex(spec, cell?.x, cell?.y)] = 1;
  let count = 0;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === 0) cells[count++] = index;
  }
  if (count >= spec.mines) return cells.subarray(0, count);
  throw new MinesweeperError('bad-mines', text.minesDoNotFit({ mines: spec.mines, count }));
}

/** Fisher-Yates, stopped early: the first `count` places get a uniform pick without replacement. */
export function shuffleFirst(cells: Int32Array, count: number, random: Random): void {
  for (let i = 0; i < count; i++) {
    const pick = i + random(cells.length - i);
    const picked = cells[pick];
    cells[pick] = cells[i];
    cells[i] = picked;
  }
}
