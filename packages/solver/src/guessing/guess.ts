import type { Counter } from '../counting/counter.ts';
import { sealedRegions, solveRegion, wholeBoard } from '../endgame/endgame.ts';
import { SET_SIZE } from '../knowledge/directions.ts';
import { UNKNOWN } from '../knowledge/states.ts';
import { mainAreaOf } from './area.ts';
import { candidatesOf, shortlist, sidesOf, weighFiftyFifties } from './candidates.ts';
import { LookAhead } from './look-ahead.ts';
import { startOf } from './signs.ts';
import { contextOf } from './worth.ts';

export interface Guess {
  /** 0 if no cell is unknown. */
  readonly cell: number;
  /** No move elsewhere can lessen this risk: it is in a sealed region, or a certain 50/50. */
  readonly unavoidable?: boolean;
  /** The chance to win the game, where it was searched to the end. */
  readonly winChance?: number;
  /** Where the look-ahead chose: the cells that came close at its first look. */
  readonly rivals?: readonly number[];
}

/** What an effort buys. */
interface Limits {
  /** The most layouts that are searched to the end, and the steps allowed for that. */
  readonly layouts: number;
  readonly searchSteps: number;
  readonly candidates: number;
  /** Candidates that score within this share of the best get a second move of look-ahead. */
  readonly closeCall: number;
}

function limitsAt(effort: number): Limits {
  return {
    layouts: Math.min(2000 * effort, 100_000),
    searchSteps: 10_000_000 * effort * Math.max(1, effort),
    candidates: Math.ceil(24 * Math.sqrt(effort)),
    closeCall: Math.min(0.016 * effort, 0.04),
  };
}

/** Candidates that promise less than this share of the best are not looked at. */
const SHORTLISTED = 0.88;

/** The unknown cell of least risk, or 0. Of equals, the one with the fewest unknown neighbours. */
export function safestOf(counter: Counter): number {
  const { field } = counter;
  const cost = (cell: number): number =>
    counter.riskAt(cell) + 1e-12 * SET_SIZE[field.unknownAround[cell]];
  return field
    .cellsThatAre(UNKNOWN)
    .reduce((best, cell) => (best === 0 || cost(cell) < cost(best) ? cell : best), 0);
}

/**
 * Needs a counted field in which no cell is safe, and overwrites the count. Moves that are
 * provably as good as any come first: a sealed region, a certain 50/50, the searched endgame.
 */
export function chooseGuess(counter: Counter, budget: number, effort: number): Guess {
  const { field } = counter;
  const safest = { cell: safestOf(counter) };
  // The mines that the last count proved may have split its components.
  if (effort === 0 || safest.cell === 0 || !counter.exact || !counter.count(budget)) return safest;
  const limits = limitsAt(effort);
  const lastStep = counter.steps + budget * effort;

  const [sealed] = sealedRegions(counter).sort((a, b) => a.layouts - b.layouts);
  const inRegion =
    sealed?.layouts <= limits.layouts && solveRegion(counter, sealed, limits.searchSteps);
  if (inRegion) return { cell: inRegion.cell, unavoidable: true };

  const start = startOf(counter, mainAreaOf(counter));
  const whole = start.logLayouts <= Math.log(limits.layouts) && wholeBoard(counter);
  const candidates = candidatesOf(counter, start.area);
  const fiftyFifty = weighFiftyFifties(counter, candidates, lastStep);
  // The two cells of a pair see the same neighbours, so neither is better.
  if (fiftyFifty?.clear.length === 1) return { cell: fiftyFifty.clear[0], unavoidable: true };

  const guessAt = (cell: number): Guess => ({
    cell,
    unavoidable: fiftyFifty?.mines.includes(cell) || fiftyFifty?.clear.includes(cell),
  });
  const solution = whole && solveRegion(counter, whole, limits.searchSteps);
  if (solution) return { ...guessAt(solution.cell), winChance: solution.wins / whole.layouts };

  const compared = fiftyFifty
    ? sidesOf(fiftyFifty)
    : shortlist(candidates, limits.candidates, SHORTLISTED);
  if (compared.length < 2) return compared[0] ?? safest;
  const lookAhead = new LookAhead(counter, contextOf(field, start.logLayouts, compared), lastStep);
  const rivals = lookAhead.rivalsAmong(start, compared, limits.closeCall);
  const best = lookAhead.bestOf(start, rivals) ?? compared[0];
  return { ...guessAt(best.cell), rivals: rivals.map(({ cell }) => cell) };
}
