// What every Store promises, on each of the three databases.
import { LEVELS, paceOf, type GameRecord } from '@minesweeper/core';
import { entryOf, scoresOf, SORT_KEYS, sortValue, summarize } from '@minesweeper/scores';
import { scratchFolder } from '@minesweeper/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openBrowserStore } from '../src/browser/index.ts';
import { MemoryStore, type Store } from '../src/index.ts';
import { openNodeStore } from '../src/node/index.ts';
import { freshBrowser } from './browser.ts';
import {
  all,
  AWKWARD_NAMES,
  byId,
  game,
  games,
  minute,
  playedGame,
  throughFormat,
} from './games.ts';

/** Each gives two windows on the same, empty data. */
const backEnds: Record<string, () => Promise<Store[]>> = {
  memory: async () => Array(2).fill(new MemoryStore()),
  SQLite: async () => {
    const folder = scratchFolder();
    return [await openNodeStore({ folder }), await openNodeStore({ folder })];
  },
  IndexedDB: async () => {
    freshBrowser();
    return [openBrowserStore(), openBrowserStore()];
  },
};

const saveOf = (key: string, revision: number, n = 0) => ({
  key,
  revision,
  mode: { kind: 'free' },
  game: game(n, { outcome: 'unfinished' }),
});
const card = (player: string, key: string, updatedAt: number, kind = 'card') => ({
  player,
  kind,
  key,
  updatedAt,
  value: { updatedAt },
});
const ids = (items: readonly { id: string }[]) => items.map(({ id }) => id);

afterEach(() => void vi.useRealTimers());

describe.each(Object.entries(backEnds))('%s', (_, open) => {
  it('begins empty', async () => {
    const [store] = await open();
    expect(await store.saves()).toEqual([]);
    expect(await store.summary()).toEqual(summarize([]));
    expect(await store.latest()).toBeUndefined();
    expect(await store.entries({ limit: 5 })).toEqual({ entries: [], total: 0 });
    expect([await store.players(), await store.settings(), store.takeProblems()]).toEqual([
      [],
      {},
      [],
    ]);
  });

  it('lists saves by their last write, though the clock goes back', async () => {
    const [one, other] = await open();
    vi.useFakeTimers({ toFake: ['Date'] });
    for (const [store, key, revision] of [
      [one, 'a', 1],
      [other, 'b', 1],
      [one, 'c', 1],
      [other, 'a', 2],
    ] as const) {
      vi.setSystemTime(Date.now() - 3_600_000);
      expect(await store.save(saveOf(key, revision))).toBe(true);
    }
    expect(await one.saves()).toEqual([saveOf('a', 2), saveOf('c', 1), saveOf('b', 1)]);
  });

  it('lets one of two windows write each revision, and never a stale one', async () => {
    const [one, other] = await open();
    await one.save(saveOf('a', 1));
    const race = await Promise.all([one.save(saveOf('a', 2, 1)), other.save(saveOf('a', 2, 2))]);
    expect(race.toSorted()).toEqual([false, true]);
    expect(await other.save(saveOf('a', 2), game(5))).toBe(false);
    expect(await other.discard({ key: 'a', revision: 2 }, game(5))).toBe(false);
    expect(await one.find('game-5')).toBeUndefined();
    expect(await one.discard({ key: 'a', revision: 3 }, game(6))).toBe(true);
    expect(await other.save(saveOf('a', 3))).toBe(false);
    expect([await other.saves(), await other.latest()]).toEqual([[], game(6)]);
  });

  it('refuses a write that follows a refused one, though its revision fits', async () => {
    const [one, other] = await open();
    await one.save({ ...saveOf('a', 1), writer: 'one' });
    expect(await other.save({ ...saveOf('a', 1), writer: 'other' })).toBe(false);
    expect(await other.save({ ...saveOf('a', 2), writer: 'other', follows: 'other' })).toBe(false);
    expect(await other.discard({ key: 'a', revision: 2, follows: 'other' })).toBe(false);
    expect(await one.save({ ...saveOf('a', 2), writer: 'one', follows: 'one' })).toBe(true);
    expect(await other.saves()).toEqual([{ ...saveOf('a', 2), writer: 'one' }]);
  });

  it('runs writes in the order in which they were asked for', async () => {
    const [store] = await open();
    const writes = [1, 2, 3].map((revision) => store.save(saveOf('a', revision)));
    expect(await Promise.all([...writes, store.discard({ key: 'a', revision: 4 })])).toEqual(
      Array(4).fill(true),
    );
  });

  it('keeps each game once, with its unknown keys, and gains the keys that it lacked', async () => {
    const [one, other] = await open();
    const records = AWKWARD_NAMES.map((player, n) => ({
      ...game(n, { player }),
      race: { place: n },
    }));
    expect(await one.add([...records, records[0]])).toBe(records.length);
    expect(await other.add(records)).toBe(0);
    expect(byId(await all(other.records()))).toEqual(records);
    expect(await one.add([{ ...game(0, { player: 'Other' }), rating: 7 } as GameRecord])).toBe(0);
    expect(await other.find('game-0')).toEqual({ ...records[0], rating: 7 });
  });

  it.each(['evf', 'rawvf'] as const)('knows a game that comes back through %s', async (format) => {
    const [store] = await open();
    const [first, second] = [1, 2].map((n) => playedGame(n, true, LEVELS.beginner));
    await store.add([first, throughFormat(second, format)]);
    await store.summary();
    expect(await store.add([throughFormat(first, format), second])).toBe(0);
    expect(byId(await all(store.records()))).toEqual([first, second]);
    expect(await store.summary()).toEqual(summarize([first, second].map(entryOf)));
    expect(await store.has(throughFormat(first, format))).toBe(true);
  });

  it('has the same summaries however games arrive, leave and change hands', async () => {
    const [one, other] = await open();
    const records = games(70).map((record, n) =>
      game(n, {
        timeMs: record.timeMs,
        player: n % 3 ? 'Ann' : undefined,
        outcome: n % 7 ? 'won' : 'lost',
      }),
    );
    for (const [i, from] of [30, 50, 0, 60, 10, 40, 20].entries()) {
      await [one, other][i % 2].add(records.slice(from, from + 10));
      await Promise.all([one.summary(), one.summary('Ann'), one.summary('')]);
    }
    await one.remove('game-14');
    await other.setPlayer('game-3', 'Ann');
    const entries = records
      .with(3, { ...records[3], player: 'Ann' })
      .toSpliced(14, 1)
      .map(entryOf);
    expect(await one.summary()).toEqual(summarize(entries));
    for (const name of ['Ann', '']) {
      expect(await one.summary(name)).toEqual(
        summarize(entries.filter(({ player }) => player === name)),
      );
    }
    expect((await one.find('game-3'))?.player).toBe('Ann');
  });

  it('does not let a date in the future or a clock change hide the latest game', async () => {
    const [store] = await open();
    await store.add([game(5), game(1, { date: '2999-01-01' })]);
    expect((await store.latest())?.id).toBe('game-5');
    await store.discard({ key: 'a', revision: 1 }, game(2));
    expect((await store.latest())?.id).toBe('game-2');
    await store.remove('game-2');
    expect((await store.latest())?.id).toBe('game-5');
  });

  it('counts and ranks a game that ends while all the recent ones are dated in the future', async () => {
    const [store] = await open();
    await store.add(games(25).map((one) => ({ ...one, date: one.date?.replace('2026', '2999') })));
    await store.summary();
    await store.discard(
      { key: 'a', revision: 1 },
      game(99, { timeMs: 1, date: new Date().toISOString() }),
    );
    const { won, boards } = scoresOf(await store.summary());
    expect([won, boards[0].tables[0].rows[0].entry.id]).toEqual([26, 'game-99']);
  });

  it('sorts by every figure, filters, and pages', async () => {
    const [store] = await open();
    const records = Array.from({ length: 24 }, (_, n) => ({
      ...(n % 4
        ? playedGame(n, n % 3 > 0, n % 2 ? LEVELS.beginner : LEVELS.intermediate)
        : game(n)),
      player: ['Ann', 'Bo', undefined][n % 3],
    })).reverse();
    await store.add(records);
    for (const sort of SORT_KEYS) {
      for (const descending of [false, true]) {
        const pages = await Promise.all(
          [0, 10, 20].map((offset) => store.entries({ sort, descending, offset, limit: 10 })),
        );
        const entries = pages.flatMap((page) => page.entries);
        expect(ids(entries).sort()).toEqual(ids(records).sort());
        const values = entries.map((entry) => sortValue(entry, sort));
        const known = values
          .filter((value) => value !== null)
          .sort((a, b) => Number(a > b) - Number(a < b));
        expect(values).toEqual([
          ...(descending ? known.reverse() : known),
          ...Array(24 - known.length).fill(null),
        ]);
      }
    }
    const fastest = await store.entries({
      board: '9x9/10',
      outcome: 'won',
      sort: 'bbbvPerSecond',
      descending: true,
      limit: 1,
    });
    const wins = records.filter(({ width, outcome }) => width === 9 && outcome === 'won');
    expect(fastest.total).toBe(wins.length);
    expect(fastest.entries[0].bbbvPerSecond).toBe(
      Math.max(...wins.map((one) => paceOf(one).bbbvPerSecond)),
    );

    const filter = {
      player: 'Ann',
      noFlag: true,
      from: Date.parse(minute(0)),
      before: Date.parse(minute(12)) + 1,
    };
    expect(ids((await store.entries({ ...filter, limit: 9 })).entries)).toEqual([
      'game-0',
      'game-12',
    ]);
    expect(ids((await all(store.entriesByDate(filter))).flat())).toEqual(['game-0', 'game-12']);
    expect(
      await store.entries({ player: '', descending: true, offset: 1, limit: 1 }),
    ).toMatchObject({ entries: [{ id: 'game-20' }], total: 8 });
  });

  it('gives the games that arrived after a position, which is never used twice', async () => {
    const [store] = await open();
    await store.add(games(30, 10));
    const seen = await all(store.games());
    expect(seen.map(({ record }) => record)).toEqual(games(30, 10));
    await store.remove('game-39');
    await store.add([game(1), game(2, { player: 'Bo' })]);
    expect(await all(store.games({ player: '' }, seen[29].position))).toMatchObject([
      { record: game(1) },
    ]);
  });

  it('renames, merges and deletes players', async () => {
    const [store] = await open();
    await store.add([
      game(0),
      game(1, { player: 'Zoe\u0308 ' }),
      game(2, { player: 'Bo', outcome: 'lost' }),
    ]);
    await store.putDocuments([
      card('', 'a', 2),
      card('', 'b', 1),
      card('Zoë', 'a', 1),
      card('Zoë', 'b', 2),
      card('Cy', 'a', 1),
    ]);
    await store.save(saveOf('a', 1));
    await store.renamePlayer('Player', 'Zoë');
    expect(await store.players()).toEqual([
      { name: 'Bo', games: 1 },
      { name: 'Cy', games: 0 },
      { name: 'Zoë', games: 2 },
    ]);
    expect(await store.documents('Zoë', 'card')).toEqual([
      card('Zoë', 'a', 2),
      card('Zoë', 'b', 2),
    ]);
    expect(await store.settings()).toEqual({ name: 'Zoë' });
    expect(await store.saves()).toMatchObject([{ revision: 1, game: { player: 'Zoë' } }]);
    expect(scoresOf(await store.summary('Zoë'))).toMatchObject({ won: 2, lost: 0, streak: 2 });
    await store.deletePlayer('Zoë');
    expect(ids(await all(store.records()))).toEqual(['game-2']);
    expect(await store.allDocuments()).toEqual([card('Cy', 'a', 1)]);
    expect(scoresOf(await store.summary())).toMatchObject({ won: 0, lost: 1 });
  });

  it('keeps documents apart by player and kind, and drops caches when a game leaves', async () => {
    const [store] = await open();
    const cache = card('A', 'x', 1, 'cache:insights');
    const kept = [card('A', '', 1), card('A"', 'x', 1), card('Ab', 'x', 1), card('A', 'x', 1, 'a')];
    await store.putDocuments([...kept, cache]);
    expect(await store.documents('A', 'card')).toEqual([kept[0]]);
    expect(await store.allDocuments()).toHaveLength(4);
    expect(await store.mergeDocuments([card('A', '', 0), card('Ab', 'x', 2)])).toBe(1);
    await store.add([game(0)]);
    expect(await store.document('A', cache.kind, 'x')).toEqual(cache);
    await store.remove('game-0');
    expect(await store.document('A', cache.kind, 'x')).toBeUndefined();
  });

  it('changes only the settings that it is given', async () => {
    const [one, other] = await open();
    await one.saveSettings({ theme: 'dark', sound: false, gone: 1 });
    await other.saveSettings({ keys: { flag: 'f' }, gone: undefined });
    expect(await one.settings()).toEqual({ theme: 'dark', sound: false, keys: { flag: 'f' } });
  });
});
