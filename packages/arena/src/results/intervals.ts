export type Interval = readonly [low: number, high: number];

/** The normal quantile of a two-sided 95% interval. */
const Z = 1.959963984540054;

/** Wilson's score interval, which stays honest near 0% and 100% and for few games. */
export function winRateInterval(wins: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const radius = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return [wins === 0 ? 0 : centre - radius, wins === games ? 1 : centre + radius];
}

/**
 * The interval of a difference of win rates on the same boards. Only the boards that one bot won
 * and the other lost carry variance. Adding one of each (Bonett and Price's adjustment) keeps the
 * interval from collapsing when they are rare.
 */
export function differenceInterval(gained: number, lost: number, games: number): Interval {
  const n = games + 2;
  const centre = (gained - lost) / n;
  const radius = Z * Math.sqrt(((gained + lost + 2) / n - centre ** 2) / n);
  return [Math.max(-1, centre - radius), Math.min(1, centre + radius)];
}
