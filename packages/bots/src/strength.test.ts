import { Game, LEVELS, RandomGridGenerator, type Rules } from '@minesweeper/core';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { createBot } from './registry.ts';

async function winsOf(name: string, level: keyof typeof LEVELS, games: number) {
  const generator = new RandomGridGenerator(LEVELS[level], 'strength test');
  const bot = createBot(name);
  let wins = 0;
  for (let i = 0; i < games; i++) {
    if ((await new Game(generator, bot, { rules: { firstMove: 'safe' } }).play()).won) wins++;
  }
  return wins;
}

describe('the bots', () => {
  it('win more as they reason more', async () => {
    const wins = [];
    for (const name of ['random', 'simple', 'safest'])
      wins.push(await winsOf(name, 'beginner', 200));
    expect(wins[0]).toBe(0);
    expect(wins[1]).toBeGreaterThan(100);
    expect(wins[2]).toBeGreaterThan(wins[1] + 20);
  });

  it('are led by best on Expert', async () => {
    const best = await winsOf('best', 'expert', 1200);
    expect(best).toBeGreaterThan(0.38 * 1200);
    expect(best).toBeGreaterThan(await winsOf('safest', 'expert', 1200));
  });

  it.each(['simple', 'safest', 'best'])(
    'have %s clear a board that needs no guess',
    async (name) => {
      const grid = drawGrid('.....m', '......', 'm.....', '......', '...m..');
      const options = { start: { x: 2, y: 0 }, rules: { cascade: false } };
      expect((await new Game(grid, createBot(name), options).play()).won).toBe(true);
    },
  );
});

describe('best', () => {
  it.each<[Rules['firstMove'], keyof typeof LEVELS, number]>([
    ['safe', 'expert', 0],
    ['any', 'expert', 0],
    ['opening', 'expert', 3],
    ['opening', 'beginner', 2],
  ])(
    'starts, under the rule "%s" on %s, %i cells in from the corner',
    async (firstMove, level, inset) => {
      const game = new Game(new RandomGridGenerator(LEVELS[level], 1), createBot('best'), {
        rules: { firstMove },
      });
      expect((await game.play()).record.moves[0]).toMatchObject({ x: inset, y: inset });
    },
  );

  it.each([0, 0.1, 3])(
    'finishes games on boards of changing shapes at effort %d',
    async (effort) => {
      const bot = createBot('best', { effort });
      for (const [width, height, mines] of [
        [2, 2, 3],
        [2, 40, 20],
        [12, 12, 70],
        [100, 100, 1900],
        [8, 8, 10],
      ]) {
        const { record } = await new Game(
          new RandomGridGenerator({ width, height, mines }, effort),
          bot,
        ).play();
        expect(record.outcome).not.toBe('unfinished');
      }
    },
  );

  it.each([-1, NaN, Infinity])('refuses the effort %d', (effort) => {
    expect(() => createBot('best', { effort })).toThrow(
      expect.objectContaining({ code: 'bad-option' }),
    );
  });
});
