/** A figure that is either exact or estimated. */
export interface Estimate {
  readonly value: number;
  /** Where the true figure lies, 19 times in 20. Both ends are `value` when it is exact. */
  readonly interval: readonly [low: number, high: number];
  readonly exact: boolean;
}

/** The normal quantile of a two-sided 95% interval. */
export const USUAL_DEVIATIONS = 1.96;

export function exactly(value: number): Estimate {
  return { value, interval: [value, value], exact: true };
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * The interval of a mean. A few samples may well miss a rare outcome and look too sure, so some
 * made-up samples are added at `least` and at `most`, as Agresti and Coull do for a proportion.
 */
export function intervalOfMean(
  values: readonly number[],
  [least, most]: readonly [number, number],
  deviations: number,
): [low: number, high: number] {
  const added = deviations ** 2 / 2;
  const count = values.length + 2 * added;
  const average = (of: (value: number) => number): number =>
    values.reduce((sum, value) => sum + of(value), added * (of(least) + of(most))) / count;
  const centre = average((value) => value);
  const radius = deviations * Math.sqrt(average((value) => (value - centre) ** 2) / count);
  const mean = meanOf(values);
  return [Math.min(mean, centre - radius), Math.max(mean, centre + radius)];
}
