import {
  FLAG,
  Grid,
  HIDDEN,
  neighbourIndices,
  specOf,
  type Position,
  type Size,
} from '@minesweeper/core';
import { positionOf } from '../odds.ts';

/** A moment of a game: where the mines are, and what the player sees as mask codes. */
export interface Situation {
  readonly grid: Grid;
  readonly codes: Uint8Array;
}

/** A rectangle of a board, by its top left cell. */
export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

/** A board can lie in eight ways: four quarter turns, each of them also mirrored. */
export const ORIENTATIONS = 8;

export function positionIn({ grid, codes }: Situation): Position {
  return positionOf(specOf(grid), codes);
}

const neighbours = new Int32Array(8);

export function around(size: Size, cell: number): number[] {
  const cells: number[] = [];
  const count = neighbourIndices(size, cell, neighbours);
  for (let i = 0; i < count; i++) cells.push(neighbours[i]);
  return cells;
}

/** Opens safe cells in place, spreads from each 0 as a game does, and returns all that it opened. */
export function open({ grid, codes }: Situation, cells: readonly number[]): number[] {
  const opened: number[] = [];
  const reveal = (cell: number): void => {
    if (codes[cell] < HIDDEN) return;
    codes[cell] = grid.numberAtIndex(cell);
    opened.push(cell);
  };
  cells.forEach(reveal);
  for (const cell of opened) if (codes[cell] === 0) around(grid, cell).forEach(reveal);
  return opened;
}

/**
 * An area as a board in its own right: the mines outside it are gone, and the numbers along the
 * cut are counted again. Nothing can then rest on a cell that the player cannot see. Undefined if
 * the area has no mines, or nothing else.
 */
export function cut(whole: Situation, area: Area): Situation | undefined {
  const part = rearranged(whole, area, (x, y) => (area.y + y) * whole.grid.width + area.x + x);
  if (!part) return undefined;
  for (const [cell, code] of part.codes.entries()) {
    if (code === 0) open(part, around(area, cell));
  }
  return part;
}

/** The same situation in one of the `ORIENTATIONS`, of which 0 changes nothing. */
export function turned(situation: Situation, orientation: number): Situation {
  const { width, height } = situation.grid;
  const [flipsX, flipsY, swaps] = [1, 2, 4].map((bit) => (orientation & bit) !== 0);
  const size = swaps ? { width: height, height: width } : { width, height };
  return rearranged(situation, size, (across, down) => {
    const [x, y] = swaps ? [down, across] : [across, down];
    return (flipsY ? height - 1 - y : y) * width + (flipsX ? width - 1 - x : x);
  }) as Situation;
}

/** The area of this size whose middle is as near to the cell as the board's edges allow. */
export function areaAround(board: Size, x: number, y: number, size: Size): Area {
  const width = Math.min(size.width, board.width);
  const height = Math.min(size.height, board.height);
  return {
    x: Math.max(0, Math.min(x - (width >> 1), board.width - width)),
    y: Math.max(0, Math.min(y - (height >> 1), board.height - height)),
    width,
    height,
  };
}

export function withFlags({ grid, codes }: Situation, mines: Iterable<number>): Situation {
  const flagged = codes.map((code) => Math.min(code, HIDDEN));
  for (const cell of mines) flagged[cell] = FLAG;
  return { grid, codes: flagged };
}

function rearranged(
  source: Situation,
  { width, height }: Size,
  sourceOf: (x: number, y: number) => number,
): Situation | undefined {
  const codes = new Uint8Array(width * height);
  const mines: number[] = [];
  for (let cell = 0; cell < codes.length; cell++) {
    const from = sourceOf(cell % width, Math.floor(cell / width));
    codes[cell] = source.codes[from];
    if (source.grid.isMineAtIndex(from)) mines.push(cell);
  }
  if (mines.length === 0 || mines.length === codes.length) return undefined;
  const grid = Grid.fromIndices(width, height, mines);
  return {
    grid,
    codes: codes.map((code, cell) => (code < HIDDEN ? grid.numberAtIndex(cell) : code)),
  };
}
