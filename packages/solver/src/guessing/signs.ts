import type { Counter } from '../counting/counter.ts';
import { firstOf, SET_SIZE } from '../knowledge/directions.ts';
import type { Field } from '../knowledge/field.ts';
import { OUTSIDE, SAFE, UNKNOWN } from '../knowledge/states.ts';
import type { Area } from './area.ts';
import type { Candidate } from './candidates.ts';
import { DEAD, outlookOf, promiseOf } from './outlook.ts';

/** What the look-ahead notices about the position that a guess leads to. */
export class Signs {
  /** 1 if no live cell is safe. The six that follow are 0 unless so. */
  stuck = 0;
  /** The risks of the three safest live cells. */
  nextRisk = 0;
  secondRisk = 0;
  thirdRisk = 0;
  nextRiskSquared = 0;
  /** How far the most promising guess falls short of a sure thing. */
  nextShortfall = 0;
  restRisk = 0;
  /** 1 if just so many live cells are safe. */
  oneSafe = 0;
  twoSafe = 0;
  /** The risk of the next guess, times the chance that the safe cells lead nowhere. */
  stallRisk = 0;
  /** 1 if there are safe cells, but none leads off the frontier. */
  enclosed = 0;

  // These tell what the move has changed for good, whatever comes next.
  /** The growth in the frontier's summed variance. */
  doubt = 0;
  deadSafe = 0;
  /** The logarithm of how many cells were decided. */
  decided = 0;
  /** Mines among those cells, beyond what the density leads one to expect. */
  minesFound = 0;
  /** Cells that have joined the frontier. */
  reach = 0;

  // In a close call, the next move is tried as well. It is either a guess or a safe cell.
  /** 1 if such a move was tried. */
  guessTried = 0;
  safeTried = 0;
  /** The logarithm of how much better the best of them scored than the signs above foretold. */
  guessSurprise = 0;
  safeSurprise = 0;

  // These describe the cell that was guessed.
  ownRelief = 0;
  otherRelief = 0;
  corner = 0;
  offFrontier = 0;
  neighbours = 0;
  risk = 0;
}

export type SignName = keyof Signs;

/** A counted field before a move, to measure the change from. */
export interface Start {
  /** Where guesses are made until it is cleared. */
  readonly area: Area;
  /** The length of the trail, and the place in it from which safe cells may be waiting. */
  readonly mark: number;
  readonly safeFrom: number;
  readonly logLayouts: number;
  readonly unknownCount: number;
  readonly minesLeft: number;
  readonly restCount: number;
  readonly variance: number;
}

export function startOf(
  counter: Counter,
  area: Area,
  safeFrom: number = counter.field.trail.length,
): Start {
  const { field, logLayouts, restCount } = counter;
  const { trail, unknownCount, minesLeft } = field;
  const variance = varianceOf(counter);
  return {
    area,
    mark: trail.length,
    safeFrom,
    logLayouts,
    unknownCount,
    minesLeft,
    restCount,
    variance,
  };
}

// Counts are divided by this, to keep all weights of one size.
const TENS = 10;
const SAFE_CELLS_READ = 8;

/** Needs the field as it was before the move. */
export function readMove(signs: Signs, field: Field, candidate: Candidate): void {
  const { cell } = candidate;
  const isSide = (step: number): boolean =>
    field.state[cell - step] === OUTSIDE || field.state[cell + step] === OUTSIDE;
  signs.ownRelief = candidate.ownRelief;
  signs.otherRelief = candidate.otherRelief;
  signs.corner = Number(isSide(1) && isSide(field.stride));
  signs.offFrontier = Number(field.openAround[cell] === 0);
  signs.neighbours = SET_SIZE[field.unknownAround[cell]] / TENS;
  signs.risk = 1 - candidate.safety;
}

/** Needs the field counted after the move, and decides what that count proved. Returns how many live cells are safe. */
export function readOutcome(signs: Signs, counter: Counter, start: Start): number {
  const { field } = counter;
  const { trail, state } = field;
  counter.decideProven();
  let live = 0;
  let dead = 0;
  let stall = 1;
  let leadsOut = false;
  for (let i = start.safeFrom; i < trail.length; i++) {
    const cell = trail[i];
    if (cell < 0 || state[cell] !== SAFE) continue;
    const outlook = live < SAFE_CELLS_READ ? outlookOf(counter, cell) : 0;
    if (outlook === DEAD) dead++;
    else {
      live++;
      stall *= 1 - outlook;
      leadsOut ||= touchesRest(field, cell);
    }
  }

  const stuck = live === 0 && field.unknownCount > 0;
  readNextGuesses(signs, counter, start.area, stuck);
  signs.stallRisk = live > 0 ? (stall / live) * signs.nextRisk : 0;
  signs.stuck = Number(stuck);
  if (!stuck)
    signs.nextRisk = signs.secondRisk = signs.thirdRisk = signs.nextShortfall = signs.restRisk = 0;
  signs.nextRiskSquared = signs.nextRisk ** 2;
  signs.oneSafe = Number(live === 1);
  signs.twoSafe = Number(live === 2);
  signs.enclosed = Number(live > 0 && !leadsOut);
  signs.doubt = (varianceOf(counter) - start.variance) / TENS;

  const decided = start.unknownCount - field.unknownCount;
  const expected = (decided * start.minesLeft) / start.unknownCount;
  signs.deadSafe = Math.min(dead, 3);
  signs.decided = Math.log1p(decided);
  signs.minesFound = (start.minesLeft - field.minesLeft - expected) / TENS;
  signs.reach = (start.restCount - counter.restCount) / TENS;
  return live;
}

// A cell this much riskier than the safest cannot be the most promising.
const PROMISING = 0.06;

function readNextGuesses(signs: Signs, counter: Counter, area: Area, inFull: boolean): void {
  const { field, risks, restRisk } = counter;
  const rest = counter.restCount > 0 && restRisk > 0 && restRisk < 1 ? restRisk : 0.5;
  let first = rest;
  let second = rest;
  let third = rest;
  let promise = 0.9 * (1 - rest);
  for (const { cells } of counter.components) {
    for (const cell of cells) {
      const risk = risks[cell];
      if (field.state[cell] !== UNKNOWN || !area[cell]) continue;
      if (risk >= (inFull ? Math.max(third, first + PROMISING) : first)) continue;
      const outlook = outlookOf(counter, cell);
      if (outlook === DEAD) continue;
      promise = Math.max(promise, promiseOf(1 - risk, outlook));
      third = Math.min(third, Math.max(second, risk));
      second = Math.min(second, Math.max(first, risk));
      first = Math.min(first, risk);
    }
  }
  signs.nextRisk = first;
  signs.secondRisk = second;
  signs.thirdRisk = third;
  signs.nextShortfall = 1 - promise;
  signs.restRisk = rest;
}

function touchesRest({ unknownAround, openAround, offsets }: Field, cell: number): boolean {
  for (let set = unknownAround[cell]; set > 0; set &= set - 1) {
    if (openAround[cell + offsets[firstOf(set)]] === 0) return true;
  }
  return false;
}

function varianceOf({ components, risks }: Counter): number {
  let sum = 0;
  for (const { cells } of components)
    for (const cell of cells) sum += risks[cell] * (1 - risks[cell]);
  return sum;
}
