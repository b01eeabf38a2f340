import { seededRandom } from '@minesweeper/core';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import {
  bestRushes,
  CardSchema,
  dueCards,
  newCard,
  ratingCurve,
  ratingLabel,
  ratingsOf,
  reviewedCard,
  type Attempt,
} from './index.ts';

const DAY = 86_400_000;
const NOW = Date.UTC(2027, 0, 1);

function simulated(strength: number, count: number): Attempt[] {
  const random = seededRandom(`player ${strength}`);
  return Array.from({ length: count }, (_, at) => {
    const rating = strength - 300 + random(600);
    const chance = 1 / (1 + 10 ** ((rating - strength) / 400));
    return { at, theme: 'chain', rating, solved: random(1000) < 1000 * chance };
  });
}

describe('ratings', () => {
  it('moves as the Glicko formulas say after one win', () => {
    const q = Math.LN10 / 400;
    const g = 1 / Math.sqrt(1 + (3 * q * q * 100 ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + 10 ** ((-g * (1000 - 1200)) / 400));
    const variance = 1 / (1 / 350 ** 2 + q * q * g * g * expected * (1 - expected));
    const { overall } = ratingsOf([{ at: 0, theme: 'one', rating: 1200, solved: true }]);
    expect(overall.value).toBeCloseTo(1000 + q * variance * g * (1 - expected), 0);
    expect(overall.deviation).toBeCloseTo(Math.sqrt(variance), 0);
    expect(ratingLabel(overall)).toMatch(/^\d+\?$/);
  });

  it.each([700, 1400, 2000])('finds a player of strength %i', (strength) => {
    const { overall } = ratingsOf(simulated(strength, 300));
    expect(Math.abs(overall.value - strength)).toBeLessThan(2.5 * overall.deviation);
    expect(ratingLabel(overall)).toMatch(/^\d+$/);
  });

  it('keeps themes apart, and does not depend on the order of storage', () => {
    const attempts = Array.from({ length: 40 }, (_, at): Attempt => {
      return { at, theme: at % 2 ? 'one' : 'count', rating: 1200, solved: at % 2 === 1 };
    });
    const ratings = ratingsOf(attempts);
    expect(ratings.byTheme.one?.value).toBeGreaterThan(1400);
    expect(ratings.byTheme.count).toMatchObject({ tried: 20, solved: 0 });
    expect(ratings.byTheme.chain).toBeUndefined();
    expect(ratingsOf(attempts.toReversed())).toEqual(ratings);
    expect(ratingCurve(ratings, 7)).toHaveLength(7);
    expect(ratingCurve(ratings, 7).at(-1)).toBe(Math.round(ratings.overall.value));
    expect(ratingCurve(ratings, 99, 'one')).toHaveLength(20);
  });
});

describe('cards', () => {
  it('come back later after each right answer, and soon after a wrong one', () => {
    let card = newCard('code', 'game', NOW);
    expect(dueCards([card], NOW)).toEqual([card]);
    let gap = 0;
    for (let i = 0; i < 5; i++) {
      const stored = v.parse(CardSchema, JSON.parse(JSON.stringify(card)));
      card = reviewedCard(stored, 'right', stored.due);
      expect(card.due - stored.due).toBeGreaterThan(gap);
      gap = card.due - stored.due;
    }
    expect(gap).toBeGreaterThan(30 * DAY);
    expect(dueCards([card], card.due - 1)).toEqual([]);
    expect(reviewedCard(card, 'wrong', card.due).due - card.due).toBeLessThan(DAY);
  });

  it('survive a clock that was set back', () => {
    const card = reviewedCard(newCard('code', 'puzzle', NOW), 'right', NOW);
    expect(reviewedCard(card, 'right', NOW - 9 * DAY).due).toBeGreaterThan(NOW);
  });
});

it('ranks rushes by score, then by date', () => {
  const rushes = [5, 9, 9, 7].map((score, at) => ({ at, score }));
  expect(bestRushes(rushes, 3).map(({ at }) => at)).toEqual([1, 2, 3]);
});
