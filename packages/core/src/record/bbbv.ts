import type { Board } from '../game/board.ts';
import { neighbourIndices } from '../layout/cell.ts';
import { checkGrid, type Grid } from '../layout/grid.ts';

/** Marks in `Regions.labels`; a zero holds the number of its opening, from 1. */
export const ISOLATED = -1;
const UNLABELLED = 0;
const BORDER = -2;

/** A layout seen as the left clicks that clear it: one per opening, one per isolated cell. */
export interface Regions {
  readonly labels: Int32Array;
  /** Connected groups of zeros. */
  readonly openings: number;
  /** Safe cells that no opening reveals. */
  readonly isolated: number;
}

export function regionsOf(grid: Grid): Regions {
  checkGrid(grid);
  const labels = new Int32Array(grid.width * grid.height);
  const isZero = (index: number): boolean =>
    !grid.isMineAtIndex(index) && grid.numberAtIndex(index) === 0;
  const around = new Int32Array(8);
  let openings = 0;
  for (let seed = 0; seed < labels.length; seed++) {
    if (labels[seed] !== UNLABELLED || !isZero(seed)) continue;
    labels[seed] = ++openings;
    for (const stack = [seed]; stack.length > 0;) {
      for (let i = neighbourIndices(grid, stack.pop() ?? seed, around); i-- > 0;) {
        const next = around[i];
        if (labels[next] !== UNLABELLED) continue;
        labels[next] = isZero(next) ? openings : BORDER;
        if (labels[next] > 0) stack.push(next);
      }
    }
  }

  let isolated = 0;
  for (let index = 0; index < labels.length; index++) {
    if (labels[index] !== UNLABELLED || grid.isMineAtIndex(index)) continue;
    labels[index] = ISOLATED;
    isolated++;
  }
  return { labels, openings, isolated };
}

/** 3BV: the fewest left clicks that clear the grid. */
export function bbbv(grid: Grid): number {
  const { openings, isolated } = regionsOf(grid);
  return openings + isolated;
}

/** The part of the 3BV that is done: open isolated cells, and openings with every zero open. */
export function solvedBbbv(board: Board, { labels, openings, isolated }: Regions): number {
  const unfinished = new Set<number>();
  let covered = 0;
  for (let index = 0; index < labels.length; index++) {
    if (board.isOpenAtIndex(index)) continue;
    if (labels[index] === ISOLATED) covered++;
    else if (labels[index] > 0) unfinished.add(labels[index]);
  }
  return openings + isolated - covered - unfinished.size;
}
