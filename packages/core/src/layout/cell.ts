import { checkArgument } from '../arguments.ts';

/** A place on the board, counted from 0 at the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A cell as JSON holds it. */
export type CellPair = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

const ENDLESS: Size = { width: Infinity, height: Infinity };

export function checkCell(cell: Cell): void {
  const isCell = isOnBoard(ENDLESS, cell?.x, cell?.y);
  checkArgument(isCell, 'bad-cell', 'a cell like { x: 0, y: 0 }, counted from 0', cell);
}

export function toPair({ x, y }: Cell): CellPair {
  return [x, y];
}

export function fromPair([x, y]: CellPair): Cell {
  return { x, y };
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a !== undefined && b !== undefined && a.x === b.x && a.y === b.y;
}

export function isOnBoard({ width, height }: Size, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

export function centreOf({ width, height }: Size): Cell {
  return { x: width >> 1, y: height >> 1 };
}

/** The cell at a row-major index. */
export function cellOfIndex(index: number, width: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

/** The up to eight cells that touch a cell, in row order. */
export function neighboursOf(size: Size, x: number, y: number): Cell[] {
  const indices = new Int32Array(8);
  const count = neighbourIndices(size, y * size.width + x, indices);
  return Array.from(indices.subarray(0, count), (index) => cellOfIndex(index, size.width));
}

/** For hot loops: writes a cell's neighbours into `out` and returns how many there are. */
export function neighbourIndices({ width, height }: Size, index: number, out: Int32Array): number {
  const x = index % width;
  const y = (index - x) / width;
  const left = x > 0 ? x - 1 : x;
  const right = x < width - 1 ? x + 1 : x;
  const bottom = y < height - 1 ? y + 1 : y;
  let count = 0;
  for (let row = y > 0 ? y - 1 : y; row <= bottom; row++) {
    for (let at = row * width + left, end = row * width + right; at <= end; at++) {
      if (at !== index) out[count++] = at;
    }
  }
  return count;
}
