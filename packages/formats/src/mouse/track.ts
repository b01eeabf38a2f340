import {
  isOnBoard,
  type Cell,
  type MouseKind,
  type PointerStep,
  type Size,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/records';
import { badFile } from '../format.ts';

/** Past this many steps only the last movement before each click is kept, to bound the memory. */
const MAX_FULL_PATH = 500_000;
export const MAX_STEPS = 1_000_000;

export const USUAL_CELL_SIZE = 16;

/** Collects mouse events in the order of the file. */
export class Track {
  readonly steps: PointerStep[] = [];
  readonly skipsPath: boolean;

  constructor(skipsPath: boolean = false) {
    this.skipsPath = skipsPath;
  }

  add(timeMs: number, kind: MouseKind, px: number, py: number): void {
    if (kind === 'mv' && this.skipsPath) return;
    const { steps } = this;
    if (steps.length >= MAX_FULL_PATH) {
      if (kind === 'mv' && steps[steps.length - 1][1] === 'mv') steps.pop();
      if (steps.length >= MAX_STEPS) throw badFile(text.tooManyEvents({ limit: MAX_STEPS }));
    }
    steps.push([timeMs, kind, px, py]);
  }
}

export function centrePixel({ x, y }: Cell, cellSize: number): [px: number, py: number] {
  const half = Math.floor(cellSize / 2);
  return [x * cellSize + half, y * cellSize + half];
}

/** Undefined off the board. */
export function cellUnder(size: Size, cellSize: number, px: number, py: number): Cell | undefined {
  const cell = { x: Math.floor(px / cellSize), y: Math.floor(py / cellSize) };
  return isOnBoard(size, cell.x, cell.y) ? cell : undefined;
}
