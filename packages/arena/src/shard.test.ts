import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gamesOf, parseShard } from './shard.ts';

describe('shards', () => {
  it('cover every game once, in near-equal parts', () => {
    const games = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 1e15 }));
    const property = fc.property(games, fc.integer({ min: 1, max: 50 }), (total, parts) => {
      let next = 0;
      for (let part = 1; part <= parts; part++) {
        const { first, count } = gamesOf([part, parts], total);
        expect(first).toBe(next);
        expect(Math.abs(count - total / parts)).toBeLessThan(1);
        next += count;
      }
      expect(next).toBe(total);
    });
    fc.assert(property, { seed: 1 });
  });

  it('are written I/K', () => {
    expect(parseShard(' 2 / 8')).toEqual([2, 8]);
  });

  it.each(['0/4', '5/4', '1/0', '2', '-1/4', '1.5/4', ''])('cannot be "%s"', (text) => {
    expect(() => parseShard(text)).toThrow('from 1 to K');
  });
});
