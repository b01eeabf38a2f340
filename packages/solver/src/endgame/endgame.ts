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

export interface SolvedRegion extends Solution {
  /** The wins after each of the moves that were asked about. */
  readonly winsByMove: readonly number[];
}

/**
 * Perfect play in a region, or undefined if it takes more steps than the budget. A move is some of
 * the region's cells, opened together.
 */
export function solveRegion(
  counter: Counter,
  { cells, mines, layouts }: Region,
  budget: number,
  moves: readonly (readonly number[])[] = [],
): SolvedRegion | undefined {
  if (cells.length > MAX_CELLS || cells.length * layouts > budget) return undefined;
  const listed = listLayouts(counter.field, cells, mines, layouts, budget / 16);
  if (!listed) return undefined;
  const solution = search.solve(listed, budget);
  const winsByMove = moves.map((move) => solution && search.winsOpening(move));
  counter.searchSteps += search.steps + cells.length * layouts;
  return solution && winsByMove.every((wins) => wins !== undefined)
    ? { ...solution, winsByMove }
    : undefined;
}
