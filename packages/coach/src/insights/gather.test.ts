import { LEVELS } from '@minesweeper/core';
import { MemoryStore } from '@minesweeper/storage';
import { describe, expect, it } from 'vitest';
import { simulatedGame } from '../../test/simulated-player.ts';
import { addGames } from './add-games.ts';
import { gatherInsights } from './gather.ts';
import { insightsOf } from './insights.ts';
import { emptyTally } from './tally.ts';

const GAMES = Array.from({ length: 70 }, (_, index) => ({
  ...simulatedGame(LEVELS.beginner, 'gather', index, { carelessness: 50 }),
  player: index % 7 === 0 ? 'Bea' : 'Al',
}));

const expected = (games) => insightsOf(addGames(emptyTally(), games));

/** Copies what it is given, as the way to a worker does. */
async function setUp(games = GAMES) {
  const store = new MemoryStore();
  await store.add(games);
  const reviewed = [];
  const gather = (options = {}) =>
    gatherInsights(store, {
      async addGames(tally, records) {
        reviewed.push(...records);
        await options.meanwhile?.();
        return addGames(structuredClone(tally), records);
      },
      ...options,
    });
  return { store, reviewed, gather };
}

describe('gatherInsights', () => {
  it('reviews each game once, however often it is asked', async () => {
    const { store, reviewed, gather } = await setUp(GAMES.slice(0, -1));
    const progress = [];
    await gather({ onProgress: (done, total) => progress.push(`${done}/${total}`) });
    expect(progress).toEqual(['0/69', '25/69', '50/69']);
    await store.add(GAMES.slice(-1));
    expect(await gather()).toEqual(expected(GAMES));
    expect(await gather()).toEqual(expected(GAMES));
    expect(reviewed).toHaveLength(70);
  });

  it('keeps players apart, and makes up none', async () => {
    const { store, gather } = await setUp();
    await gather();
    expect(await gather({ player: 'Bea' })).toEqual(
      expected(GAMES.filter(({ player }) => player === 'Bea')),
    );
    expect((await gather({ player: '' })).games).toBe(0);
    expect((await gather({ player: 'Nobody' })).games).toBe(0);
    expect((await store.players()).map(({ name }) => name)).toEqual(['Al', 'Bea']);
  });

  it('goes on from where it was cancelled', async () => {
    const { reviewed, gather } = await setUp();
    const stop = new AbortController();
    await expect(gather({ signal: stop.signal, meanwhile: () => stop.abort() })).rejects.toThrow(
      /abort/,
    );
    expect(reviewed).toHaveLength(25);
    expect(await gather()).toEqual(expected(GAMES));
    expect(reviewed).toHaveLength(70);
  });

  it('forgets a game that is deleted, even while it is at work', async () => {
    const { store, gather } = await setUp();
    await gather();
    await store.remove(GAMES[0].id);
    await gather({ meanwhile: () => store.remove(GAMES[1].id) });
    expect(await gather()).toEqual(expected(GAMES.slice(2)));
  });

  it('answers when the Store cannot be written', async () => {
    const { store, gather } = await setUp();
    store.putDocuments = () => Promise.reject(new Error('full'));
    expect(await gather()).toEqual(expected(GAMES));
  });
});
