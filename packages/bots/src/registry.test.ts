import { Game, RandomGridGenerator } from '@minesweeper/core';
import { botContract } from '@minesweeper/testing/contract';
import { describe, expect, it } from 'vitest';
import { BOT_NAMES, createBot } from './registry.ts';

it.each(BOT_NAMES)('%s keeps the Player contract', (name) =>
  botContract(name, () => createBot(name)),
);

describe('the registry', () => {
  it.each(['nobody', 'constructor', ''])('refuses the name "%s" and lists the bots', (name) => {
    expect(() => createBot(name)).toThrow(
      expect.objectContaining({ code: 'bad-option', message: expect.stringContaining('simple') }),
    );
  });

  it.each([null, 'fast', { seed: {} }, { effort: '2' }])('refuses the options %j', (options) => {
    expect(() => createBot('random', options as never)).toThrow(
      expect.objectContaining({ code: 'bad-option' }),
    );
  });

  it.each(BOT_NAMES)('has %s play a board the same way whatever it played before', async (name) => {
    const generator = new RandomGridGenerator({ width: 12, height: 10, mines: 24 }, 'history');
    const veteran = createBot(name, { seed: 'a' });
    for (let i = 0; i < 15; i++) {
      const twin = RandomGridGenerator.restore(generator.save());
      const options = { rules: { firstMove: 'safe' as const }, clock: () => 0 };
      const first = await new Game(generator, veteran, options).play();
      const second = await new Game(twin, createBot(name, { seed: 'a' }), options).play();
      expect(second.record.moves).toEqual(first.record.moves);
    }
  });
});
