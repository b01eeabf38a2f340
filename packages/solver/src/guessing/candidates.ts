import type { Counter } from '../counting/counter.ts';
import { firstOf, SET_SIZE } from '../knowledge/directions.ts';
import type { Field } from '../knowledge/field.ts';
import { UNKNOWN } from '../knowledge/states.ts';
import type { Area } from './area.ts';
import { assume, likelySwaps, type Swap } from './fifty-fifty.ts';
import { DEAD, outlookOf, promiseOf } from './outlook.ts';

export interface Candidate {
  readonly cell: number;
  readonly safety: number;
  readonly outlook: number;
  /** The log of what is gained by taking now a risk that a 50/50 would force later. */
  ownRelief: number;
  /** The log of what is gained because 50/50s elsewhere are rarer when this cell is safe. */
  otherRelief: number;
}

export function candidateAt(counter: Counter, cell: number, outlook: number): Candidate {
  return { cell, safety: 1 - counter.riskAt(cell), outlook, ownRelief: 0, otherRelief: 0 };
}

/** The unknown cells of a counted field that are worth telling apart, and are not known to be dead. */
export function candidatesOf(counter: Counter, area?: Area): Candidate[] {
  const { field } = counter;
  const candidates: Candidate[] = [];
  let remoteKinds = 0;
  for (const cell of field.cellsThatAre(UNKNOWN)) {
    if (area && !area[cell]) continue;
    if (isRemote(field, cell)) {
      // Far from all numbers, cells with as many unknown neighbours are alike.
      const kind = 1 << SET_SIZE[field.unknownAround[cell]];
      if (remoteKinds & kind) continue;
      remoteKinds |= kind;
    }
    const outlook = outlookOf(counter, cell);
    if (outlook === DEAD) continue;
    candidates.push(candidateAt(counter, cell, outlook));
  }
  return candidates;
}

function isRemote({ openAround, unknownAround, offsets }: Field, cell: number): boolean {
  let numbers = openAround[cell];
  for (let set = unknownAround[cell]; set > 0 && numbers === 0; set &= set - 1) {
    numbers = openAround[cell + offsets[firstOf(set)]];
  }
  return numbers === 0;
}

/**
 * Half of the layouts with a 50/50 are lost whatever is played, so a mine in them costs less.
 * Fills in the candidates' relief; but returns a 50/50 that is certain, if there is one:
 * its risk cannot shrink, and its number may help. Overwrites the count.
 */
export function weighFiftyFifties(
  counter: Counter,
  candidates: readonly Candidate[],
  lastStep: number,
): Swap | undefined {
  const { field, logLayouts } = counter;
  const mark = field.trail.length;
  for (const swap of likelySwaps(counter)) {
    if (counter.steps > lastStep) break;
    assume(field, swap);
    const lost =
      field.settle() && counter.count(lastStep - counter.steps)
        ? Math.exp(counter.logLayouts - logLayouts)
        : 0;
    const isCertain = lost > 0.5 - 1e-9;
    for (const candidate of lost > 0 && !isCertain ? candidates : []) {
      const { cell, safety } = candidate;
      if (swap.mines.includes(cell) || swap.clear.includes(cell))
        candidate.ownRelief -= Math.log(1 - lost);
      else {
        const lostIfSafe = Math.min(0.5, (lost * (1 - counter.riskAt(cell))) / safety);
        candidate.otherRelief += Math.log((1 - lostIfSafe) / (1 - lost));
      }
    }
    field.undo(mark);
    if (isCertain) return swap;
  }
  return undefined;
}

/** The most promising few, best first, and of them only those within a share of the best. */
export function shortlist(
  candidates: readonly Candidate[],
  count: number,
  share: number,
): Candidate[] {
  const promises = candidates.map(
    ({ safety, outlook, ownRelief, otherRelief }) =>
      promiseOf(safety, outlook) * Math.exp(ownRelief + otherRelief),
  );
  const least = share * promises.reduce((a, b) => Math.max(a, b), 0);
  return [...promises.keys()]
    .filter((i) => promises[i] >= least)
    .sort((a, b) => promises[b] - promises[a])
    .slice(0, count)
    .map((i) => candidates[i]);
}

/** The two ways to take a certain 50/50. They run the same risk, but may show different numbers. */
export function sidesOf({ mines, clear }: Swap): Candidate[] {
  return [clear[0], mines[0]].map((cell) => ({
    cell,
    safety: 0.5,
    outlook: 0,
    ownRelief: 0,
    otherRelief: 0,
  }));
}
