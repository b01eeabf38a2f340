import fc from 'fast-check';
import { expect, it } from 'vitest';
import { differenceInterval } from './intervals.ts';
import { placesOf } from './places.ts';

const count = (flags: boolean[]) => flags.filter(Boolean).length;
const talliesOf = (bots: boolean[][]) =>
  bots.map((won) => ({
    games: won.length,
    wins: count(won),
    beat: bots.map((other) => count(won.map((isWon, game) => isWon && !other[game]))),
  }));
const winsFirst = (wins: number) => Array.from({ length: 100 }, (_, game) => game < wins);

it('shares a place between bots that are close, and skips the next', () => {
  expect(placesOf(talliesOf([20, 90, 50, 89].map(winsFirst)))).toEqual([4, 1, 3, 1]);
});

it('gives a dropped bot no place, and no effect on the others', () => {
  const [best, other] = talliesOf([90, 20].map(winsFirst));
  expect(placesOf([{ ...best, dropped: true }, other])).toEqual([null, 1]);
});

it('never lets bots that differ clearly share, and never puts more wins behind fewer', () => {
  const bot = fc.array(fc.boolean(), { minLength: 24, maxLength: 24 });
  fc.assert(
    fc.property(fc.array(bot, { minLength: 2, maxLength: 7 }), (bots) => {
      const tallies = talliesOf(bots);
      const places = placesOf(tallies) as number[];
      for (const [a, one] of tallies.entries()) {
        for (const [b, other] of tallies.entries()) {
          if (one.wins >= other.wins) expect(places[a]).toBeLessThanOrEqual(places[b]);
          if (differenceInterval(one.beat[b], other.beat[a], 24)[0] > 0)
            expect(places[a]).toBeLessThan(places[b]);
        }
      }
    }),
    { seed: 1 },
  );
});
