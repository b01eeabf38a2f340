// Weighing every mine by the same odds changes no probability, since all layouts have the same
// total. But with the right odds the likely totals get the large weights, and doubles suffice
// where the number of layouts has thousands of digits.
import type { Component } from './graph.ts';

/** No weight falls below this unless it is 0, so that 0 always means "no layout at all". */
const FLOOR = 1e-140;

export function floored(weight: number): number {
  return weight > 0 && weight < FLOOR ? FLOOR : weight;
}

export interface Tilted {
  /** A component's shares, each times the odds to the power of its mines; they add up to 1. */
  readonly shares: readonly number[];
  /** The logarithm of what they were divided by. */
  readonly logScale: number;
}

export function tilt({ shares }: Component, logOdds: number): Tilted {
  const logs = shares.map((share, k) => Math.log(share) + k * logOdds);
  const peak = logs.reduce((a, b) => Math.max(a, b));
  const weights = logs.map((log) => (log > -Infinity ? Math.max(Math.exp(log - peak), FLOOR) : 0));
  const sum = weights.reduce((a, b) => a + b);
  return { shares: weights.map((weight) => weight / sum), logScale: peak + Math.log(sum) };
}

/** The log odds at which independent components and `freeCells` expect to hold `mines`. */
export function balancingOdds(
  components: readonly Component[],
  freeCells: number,
  mines: number,
): number {
  let logOdds = 0;
  for (let step = 16; step > 0.004; step /= 2) {
    let expected = freeCells / (1 + Math.exp(-logOdds));
    for (const component of components) {
      expected += component.least;
      if (component.shares.length === 1) continue;
      tilt(component, logOdds).shares.forEach((share, k) => (expected += share * k));
    }
    logOdds += expected < mines ? step : -step;
  }
  return logOdds;
}

/** What `Graph.weigh` needs to give each number of mines in a component these chances. */
export function worthOf({ shares }: Component, chances: readonly number[]): number[] {
  return chances.map((chance, k) => chance / shares[k]);
}
