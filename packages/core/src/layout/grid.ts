import * as text from '@minesweeper/messages/rules';
import { checkArgument } from '../arguments.ts';
import { MinesweeperError } from '../errors.ts';
import { checkSize, checkSpec } from './board-spec.ts';
import { cellName } from './cell-name.ts';
import { cellOfIndex, isOnBoard, neighbourIndices, type Cell, type Size } from './cell.ts';

// A cell's byte holds its count of neighbouring mines, with this bit set on a mine.
const MINE_BIT = 16;

/** Where the mines are. Immutable, and it knows nothing of what a player has seen. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
  readonly #cells: Uint8Array;

  private constructor(width: number, height: number, mines: ArrayLike<number>) {
    checkSpec({ width, height, mines: mines?.length });
    this.width = width;
    this.height = height;
    this.mineCount = mines.length;
    this.#cells = new Uint8Array(width * height);
    const around = new Int32Array(8);
    for (let i = 0; i < mines.length; i++) this.#lay(mines[i], around);
    Object.freeze(this);
  }

  static fromMines(width: number, height: number, mines: Iterable<Cell>): Grid {
    const size = { width, height };
    checkSize(size);
    checkArgument(Symbol.iterator in Object(mines), 'bad-mines', 'a list of cells', mines);
    const indices = Array.from(mines, (mine) =>
      checkedIndex(size, mine?.x, mine?.y, text.mineOffBoard),
    );
    return new Grid(width, height, indices);
  }

  /** As `fromMines`, from row-major indices (`y * width + x`). */
  static fromIndices(width: number, height: number, mines: ArrayLike<number>): Grid {
    checkArgument(typeof mines?.length === 'number', 'bad-mines', 'a list of indices', mines);
    return new Grid(width, height, mines);
  }

  isMine(x: number, y: number): boolean {
    return this.isMineAtIndex(checkedIndex(this, x, y));
  }

  /** How many mines touch the cell. */
  numberAt(x: number, y: number): number {
    return this.numberAtIndex(checkedIndex(this, x, y));
  }

  /** For hot loops: a row-major index, unchecked. */
  isMineAtIndex(index: number): boolean {
    return this.#cells[index] >= MINE_BIT;
  }

  /** For hot loops: a row-major index, unchecked. */
  numberAtIndex(index: number): number {
    return this.#cells[index] & (MINE_BIT - 1);
  }

  /** The list that rebuilds this grid, in row order. */
  mines(): Cell[] {
    const mines: Cell[] = [];
    for (let index = 0; index < this.#cells.length; index++) {
      if (this.isMineAtIndex(index)) mines.push(cellOfIndex(index, this.width));
    }
    return mines;
  }

  #lay(index: number, around: Int32Array): void {
    const cells = this.#cells;
    if (!Number.isInteger(index) || index < 0 || index >= cells.length) {
      throw new MinesweeperError('bad-cell', `The mine at index ${index} is not on the board.`);
    }
    if (cells[index] >= MINE_BIT) {
      const name = cellName(cellOfIndex(index, this.width));
      throw new MinesweeperError('bad-mines', text.mineTwice({ cell: name }));
    }
    cells[index] += MINE_BIT;
    for (let i = neighbourIndices(this, index, around); i-- > 0;) cells[around[i]]++;
  }
}

export function checkGrid(grid: Grid): void {
  checkArgument(grid instanceof Grid, 'no-board', 'a Grid', grid);
}

/** The row-major index of a cell that has to be on the board. */
export function checkedIndex(
  size: Size,
  x: number,
  y: number,
  offBoard: typeof text.cellOffBoard = text.cellOffBoard,
): number {
  if (isOnBoard(size, x, y)) return y * size.width + x;
  throw new MinesweeperError(
    'bad-cell',
    offBoard({ x: String(x), y: String(y), lastX: size.width - 1, lastY: size.height - 1 }),
  );
}
