import type { Random } from '@minesweeper/core';
import type { Counter } from '../counting/counter.ts';
import { balancingOdds, floored, tilt } from '../counting/tilt.ts';
import { logFactorial } from '../counting/total.ts';

const FINEST = 2 ** 32;

/** An index from `first` up to `end`, with a chance in proportion to its weight. */
export function drawWeighted(
  first: number,
  end: number,
  weightOf: (index: number) => number,
  random: Random,
): number {
  let sum = 0;
  let drawn = first;
  for (let index = first; index < end; index++) sum += weightOf(index);
  let left = (sum * random(FINEST)) / FINEST;
  for (let index = first; index < end && left >= 0; index++) {
    const weight = weightOf(index);
    if (weight > 0) drawn = index;
    left -= weight;
  }
  return drawn;
}

/**
 * Shares out the mines of a counted field as a random layout would. Returns, for each component,
 * how many it holds above its least. The mines that remain lie in the cells next to no number.
 */
export function drawExtraMines(
  { components, restCount, field }: Counter,
  random: Random,
): number[] {
  const extra = components.reduce((left, { least }) => left - least, field.minesLeft);
  const logOdds = balancingOdds(components, restCount, field.minesLeft);
  const shares = components.map((component) => tilt(component, logOdds).shares);
  // Row i holds the weight of each number of extra mines in the first i components.
  const rows: (readonly number[])[] = [[1]];
  for (const own of shares) rows.push(convolved(rows[rows.length - 1], own));

  const logWeights = rows[components.length].map((weight, used) => {
    const rest = extra - used;
    if (rest < 0 || rest > restCount) return -Infinity;
    return Math.log(weight) + rest * logOdds - logFactorial(rest) - logFactorial(restCount - rest);
  });
  const peak = logWeights.reduce((a, b) => Math.max(a, b));
  let used = drawWeighted(0, logWeights.length, (i) => Math.exp(logWeights[i] - peak), random);

  const extras = components.map(() => 0);
  for (let i = components.length - 1; i >= 0; i--) {
    const weightOf = (own: number): number => shares[i][own] * (rows[i][used - own] ?? 0);
    used -= extras[i] = drawWeighted(0, shares[i].length, weightOf, random);
  }
  return extras;
}

function convolved(row: readonly number[], shares: readonly number[]): readonly number[] {
  if (shares.length === 1) return row;
  const sums = new Array<number>(row.length + shares.length - 1).fill(0);
  row.forEach((weight, i) => shares.forEach((share, k) => (sums[i + k] += weight * share)));
  return sums.map(floored);
}
