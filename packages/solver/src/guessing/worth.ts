import type { Field } from '../knowledge/field.ts';
import type { Candidate } from './candidates.ts';
import { Signs, type SignName } from './signs.ts';

/**
 * What makes a sign count for more or less: 1; the pressure, which is how risky the safest guess
 * is; the share of the board still unknown; and a lateness that nears 1 as layouts run out.
 */
export function contextOf(
  { unknownCount, spec }: Field,
  logLayouts: number,
  candidates: readonly Candidate[],
): number[] {
  const risk = 1 - Math.max(...candidates.map(({ safety }) => safety));
  return [
    1,
    Math.min(3, 10 * risk),
    unknownCount / (spec.width * spec.height),
    1 / (1 + logLayouts / 15),
  ];
}

/** For each sign, a figure for each of those of `contextOf`. A sign that is left out counts for nothing. */
export type WeightTable = Readonly<Partial<Record<SignName, readonly number[]>>>;

export function weightsIn(table: WeightTable, context: readonly number[]): Signs {
  const weights = new Signs();
  for (const [name, row] of Object.entries(table)) {
    weights[name as SignName] = row.reduce((sum, weight, i) => sum + weight * context[i], 0);
  }
  return weights;
}

// The log of a position's worth is the sum of the next four.

/** How the next move looks, before it is tried. */
export function prospects(signs: Signs, weights: Signs): number {
  return (
    signs.stuck * weights.stuck +
    signs.nextRisk * weights.nextRisk +
    signs.secondRisk * weights.secondRisk +
    signs.thirdRisk * weights.thirdRisk +
    signs.nextRiskSquared * weights.nextRiskSquared +
    signs.nextShortfall * weights.nextShortfall +
    signs.restRisk * weights.restRisk +
    signs.oneSafe * weights.oneSafe +
    signs.twoSafe * weights.twoSafe +
    signs.stallRisk * weights.stallRisk +
    signs.enclosed * weights.enclosed
  );
}

export function surprises(signs: Signs, weights: Signs): number {
  return (
    signs.guessTried * weights.guessTried +
    signs.safeTried * weights.safeTried +
    signs.guessSurprise * weights.guessSurprise +
    signs.safeSurprise * weights.safeSurprise
  );
}

export function gains(signs: Signs, weights: Signs): number {
  return (
    signs.doubt * weights.doubt +
    signs.deadSafe * weights.deadSafe +
    signs.decided * weights.decided +
    signs.minesFound * weights.minesFound +
    signs.reach * weights.reach
  );
}

export function merits(signs: Signs, weights: Signs): number {
  return (
    signs.ownRelief * weights.ownRelief +
    signs.otherRelief * weights.otherRelief +
    signs.corner * weights.corner +
    signs.offFrontier * weights.offFrontier +
    signs.neighbours * weights.neighbours +
    signs.risk * weights.risk
  );
}
