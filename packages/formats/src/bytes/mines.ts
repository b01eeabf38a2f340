// The two ways in which other programs store a layout: a list of cells, or a bit for each cell.
import { checkSize, Grid, type Cell, type Size } from '@minesweeper/core';
import type { ByteReader } from './byte-reader.ts';

/** A byte each for width and height, two for the count, then x and y of each mine from `base`. */
export function readMineList(bytes: ByteReader, base: number = 0): Grid {
  bytes.part = 'mines';
  const [width, height, count] = [bytes.u8(), bytes.u8(), bytes.u16()];
  const mines: Cell[] = [];
  while (mines.length < count) mines.push({ x: bytes.u8() - base, y: bytes.u8() - base });
  return Grid.fromMines(width, height, mines);
}

/** Cells in row order, `bits` to a digit, the most significant first; 1 is a mine. */
export function gridOfBitmap(size: Size, digits: ArrayLike<number>, bits: number): Grid {
  checkSize(size);
  const mines: number[] = [];
  for (let index = 0; index < size.width * size.height; index++) {
    if ((digits[Math.floor(index / bits)] >> (bits - 1 - (index % bits))) & 1) mines.push(index);
  }
  return Grid.fromIndices(size.width, size.height, mines);
}

export function bitmapOfGrid(grid: Grid, bits: number): Uint8Array {
  const cells = grid.width * grid.height;
  const digits = new Uint8Array(Math.ceil(cells / bits));
  for (let index = 0; index < cells; index++) {
    if (!grid.isMineAtIndex(index)) continue;
    digits[Math.floor(index / bits)] |= 1 << (bits - 1 - (index % bits));
  }
  return digits;
}
