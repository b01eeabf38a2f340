import { scratchFolder } from '@minesweeper/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openBrowserStore } from '../../src/browser/index.ts';
import { MemoryStore, type Store } from '../../src/index.ts';
import { openFileStore } from '../../src/node/index.ts';
import { entryOf } from '../../src/scores/entry.ts';
import { gamePage, scoresOf } from '../../src/scores/index.ts';
import { summarize } from '../../src/scores/summary.ts';
import { freshBrowser } from './browser.ts';
import { all, AWKWARD_NAMES, byId, game, games } from './games.ts';

/** Each makes empty data, and returns a way to open it any number of times. */
const PLACES: Record<string, () => () => Store> = {
  memory() {
    const store = new MemoryStore();
    return () => store;
  },
  files() {
    const folder = scratchFolder();
    return () => openFileStore(folder);
  },
  browser() {
    freshBrowser();
    return openBrowserStore;
  },
};

const unfinished = (n: number, timeMs = 1) => game(n, { outcome: 'unfinished', timeMs });

describe.each(Object.entries(PLACES))('a Store in %s', (_, newPlace) => {
  it('starts empty', async () => {
    const store = newPlace()();
    expect(await store.newestSave()).toBeUndefined();
    expect(await store.find('../settings')).toBeUndefined();
    expect(await all(store.records())).toEqual([]);
    expect(await store.summary()).toEqual(summarize([]));
    expect(await store.settings()).toEqual({});
    expect(store.takeProblems()).toEqual([]);
  });

  it('offers the save written last, and never a finished game', async () => {
    const open = newPlace();
    const store = open();
    for (const save of [unfinished(1), unfinished(2), unfinished(3), unfinished(1, 77)]) {
      await store.save(save);
    }
    expect(await open().newestSave()).toEqual(unfinished(1, 77));
    expect(await open().newestSave(({ id }) => id === 'game-2')).toEqual(unfinished(2));
    await store.add([game(1)]);
    expect(await open().newestSave()).toEqual(unfinished(3));
    for (const id of ['game-2', 'game-3', 'unknown']) await store.discard(id);
    expect(await open().newestSave()).toBeUndefined();
  });

  it('keeps each game once, exactly as it was first given', async () => {
    const open = newPlace();
    const records = [
      ...AWKWARD_NAMES.map((player, i) => game(i, { player })),
      game(10, { id: 'Case' }),
      game(11, { id: 'case', continues: 'Case' }),
    ];
    expect(await open().add([...records, game(0)])).toBe(records.length);
    expect(await open().add([game(1, { timeMs: 1 })])).toBe(0);
    expect(byId(await all(open().records()))).toEqual(byId(records));
    expect(await open().find('Case')).toEqual(records.at(-2));
    expect(await open().summary()).toEqual(summarize(records.map(entryOf)));
  });

  it('loses no game that two windows finish at once, and adds a shared one once', async () => {
    const open = newPlace();
    const play = async (store: Store, first: number) => {
      let added = await store.add([game(999)]);
      for (const record of games(15, first)) {
        added += await store.add([record]);
        await store.summary();
      }
      return added;
    };
    const [one, other] = await Promise.all([play(open(), 0), play(open(), 100)]);
    expect(one + other).toBe(31);
    expect(scoresOf(await open().summary()).played).toBe(31);
  });

  it('comes to the same summary whatever the order of arrival', async () => {
    const records = Array.from({ length: 45 }, (_, n) =>
      game(n, { outcome: n % 7 === 3 ? 'lost' : 'won', timeMs: 1000 + ((n * 37) % 11) }),
    );
    const expected = summarize(records.map(entryOf));
    const orders = fc.shuffledSubarray(records, { minLength: records.length });
    for (const order of [records, ...fc.sample(orders, { seed: 5, numRuns: 2 })]) {
      const open = newPlace();
      const store = open();
      for (let i = 0; i < order.length; i += 3) {
        await store.add(order.slice(i, i + 3));
        await (i % 2 ? store : open()).summary();
      }
      expect(await store.summary()).toEqual(expected);
      expect(await open().summary()).toEqual(expected);
    }
  });

  it('pages through every game, newest first', async () => {
    const store = newPlace()();
    await store.add(games(45));
    const pages = await Promise.all([0, 1, 2].map((page) => gamePage(store, page)));
    const ids = pages.flatMap((page) => page.games.map(({ id }) => id));
    expect(ids).toEqual(
      games(45)
        .map(({ id }) => id)
        .reverse(),
    );
    expect(pages[0].games).toEqual(scoresOf(await store.summary()).recent);
    expect(await gamePage(store, 9)).toMatchObject({ page: 2, pages: 3 });
  });

  it('changes some settings and keeps the rest', async () => {
    const open = newPlace();
    const [one, other] = [open(), open()];
    await one.saveSettings({ theme: 'dark', name: 'North' });
    await other.saveSettings({ name: 'South' });
    expect(await one.settings()).toEqual({ theme: 'dark', name: 'South' });
  });
});
