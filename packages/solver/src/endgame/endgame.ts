import type { Counter } from '../counting/counter.ts';
import type { Field } from '../knowledge/field.ts';
import { UNKNOWN } from '../knowledge/states.ts';
import { listLayouts } from './layouts.ts';
import { MAX_CELLS, Search, type Solution } from './search.ts';

/** Unknown cells that no other move can say anything about. */
export interface Region {
  /** Those next to a number come first. */
  readonly cells: readonly number[];
  readonly mines: number;
  readonly layouts: number;
}

/** All that is left of a counted field. */
export function wholeBoard({ field, components, logLayouts }: Counter): Region {
  const rest = field.cellsThatAre(UNKNOWN).filter((cell) => field.openAround[cell] === 0);
  return {
    cells: [...components.flatMap(({ cells }) => cells), ...rest],
    mines: field.minesLeft,
    layouts: Math.round(Math.exp(logLayouts)),
  };
}

/** Components that are walled in and hold a known number of mines: each is a game of its own. */
export function sealedRegions({ field, components }: Counter): Region[] {
  return components
    .filter(({ cells, shares }) => shares.length === 1 && isWalledIn(field, cells))
    .map(({ cells, least, layouts }) => ({ cells, mines: least, layouts }));
}

function isWalledIn({ offsets, state, openAround }: Field, cells: readonly number[]): boolean {
  const isOutside = (cell: number): boolean =>
    state[cell] === UNKNOWN && (openAround[cell] === 0 || !cells.includes(cell));
  return !cells.some((cell) => offsets.some((offset) => isOutside(cell + offset)));
}

const search = new Search();

/** Perfect play in a region, or undefined if it takes more steps than the budget. */
export function solveRegion(field: Field, region: Region, budget: number): Solution | undefined {
  const { cells, mines, layouts } = region;
  if (cells.length > MAX_CELLS || cells.length * layouts > budget) return undefined;
  const listed = listLayouts(field, cells, mines, layouts, budget / 16);
  return listed && search.solve(listed, budget);
}
