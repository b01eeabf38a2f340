import {
  bbbv,
  cellsToKeepClear,
  centreOf,
  Grid,
  type Cell,
  type GridGenerator,
} from '@minesweeper/core';
import type { Deal } from '../../game/deal.ts';

/** The search for an equal 3BV looks at about this many cells, or at this many no-guess boards. */
const SEARCH_CELLS = 1_000_000;
const SEARCH_NO_GUESS = 60;

export interface FixedDeal extends Deal {
  readonly source: Grid;
}

/** The two boards of a duel's round. They share a start cell, and their 3BV as far as possible. */
export async function duelDeals(deal: Deal, sameBoard: boolean): Promise<[FixedDeal, FixedDeal]> {
  const { source, rules } = deal;
  // A win in a duel counts as one on an unseen board, which a file's or a seed's may not be.
  const origin = deal.origin === 'random' ? 'duel' : 'board';
  if (source instanceof Grid) {
    const fixed: FixedDeal = { source, rules, start: deal.start, origin };
    return [fixed, fixed];
  }
  const { width, height } = source.spec;
  const start = centreOf(source.spec);
  // A marked start is a promise, so it is safe even where first moves are not.
  const keepClear = cellsToKeepClear(
    source.spec,
    rules.firstMove === 'any' ? 'safe' : rules.firstMove,
    start,
  );
  const first = await source.next(keepClear);
  const tries = rules.noGuess ? SEARCH_NO_GUESS : Math.min(2000, SEARCH_CELLS / (width * height));
  const second = sameBoard ? first : await nearestMatch(first, source, keepClear, tries);
  const dealOf = (grid: Grid): FixedDeal => ({ source: grid, rules, start, origin });
  return [dealOf(first), dealOf(second)];
}

async function nearestMatch(
  first: Grid,
  generator: GridGenerator,
  keepClear: readonly Cell[],
  tries: number,
): Promise<Grid> {
  const wanted = bbbv(first);
  const mines = first.mines();
  // Some crowded boards have one layout only, and then the first has to serve twice.
  let nearest = { grid: first, distance: Infinity };
  for (let i = 0; i < tries && nearest.distance > 0; i++) {
    const grid = await generator.next(keepClear);
    const distance = Math.abs(bbbv(grid) - wanted);
    const differs = mines.some(({ x, y }) => !grid.isMine(x, y));
    if (differs && distance < nearest.distance) nearest = { grid, distance };
  }
  return nearest.grid;
}
