import { describe, expect, it } from 'vitest';
import { differenceInterval, winRateInterval } from './intervals.ts';

describe('the interval of a win rate', () => {
  it.each([
    [1, 29],
    [15, 20],
    [123_900, 300_000],
  ])('ends where %i of %i is 1.96 standard errors away', (wins, games) => {
    const scores = winRateInterval(wins, games).map(
      (rate) => (wins / games - rate) / Math.sqrt((rate * (1 - rate)) / games),
    );
    expect(scores).toEqual([expect.closeTo(1.96, 3), expect.closeTo(-1.96, 3)]);
  });

  it('stays within 0 and 1', () => {
    expect(winRateInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
    expect(winRateInterval(20, 20)).toEqual([expect.closeTo(0.8389, 4), 1]);
    expect(winRateInterval(0, 0)).toEqual([0, 1]);
  });
});

describe('the interval of a paired difference', () => {
  const games = 150;
  const factorial = (n: number): number => (n === 0 ? 1 : n * factorial(n - 1));

  it.each([
    [0.2, 0.1],
    [0.05, 0.05],
    [0.03, 0.08],
  ])('holds the truth 95%% of the time, with gains at %f and losses at %f', (gain, loss) => {
    let covered = 0;
    for (let gained = 0; gained <= games; gained++) {
      for (let lost = 0; gained + lost <= games; lost++) {
        const [low, high] = differenceInterval(gained, lost, games);
        if (low > gain - loss || high < gain - loss) continue;
        const level = games - gained - lost;
        const ways = factorial(games) / factorial(gained) / factorial(lost) / factorial(level);
        covered += ways * gain ** gained * loss ** lost * (1 - gain - loss) ** level;
      }
    }
    expect(covered).toBeGreaterThan(0.94);
    expect(covered).toBeLessThan(0.97);
  });

  it('has a width when the bots never differed', () => {
    const [low, high] = differenceInterval(0, 0, 100);
    expect(low).toBeLessThan(0);
    expect(high).toBe(-low);
  });
});
