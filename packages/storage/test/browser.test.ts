import { readFileSync } from 'node:fs';
import { english } from '@minesweeper/messages';
import { scoresOf } from '@minesweeper/scores';
import { openDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { openBrowserStore } from '../src/browser/index.ts';
import { exportHistory } from '../src/history/index.ts';
import { freshBrowser } from './browser.ts';
import { all, byId, game, games } from './games.ts';

const saveOf = (revision: number) => ({ key: 'a', revision, mode: { kind: 'duel', revision } });

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** A profile as version 1.0 left it, with any further rows in its `games`. */
async function releasedBrowser(moreGames: Record<string, string> = {}) {
  type Texts = Record<string, string>;
  const dump: { localStorage: Texts; indexedDB: Record<string, Texts> } = JSON.parse(
    readFileSync(new URL('fixtures/1.0/browser.json', import.meta.url), 'utf8'),
  );
  const records = Object.values(dump.indexedDB.games).map((json) => JSON.parse(json));
  Object.assign(dump.indexedDB.games, moreGames);
  const storage = freshBrowser();
  for (const [key, json] of Object.entries(dump.localStorage)) storage.setItem(key, json);
  const database = await openDB('minesweeper', 1, {
    upgrade(created) {
      for (const [name, texts] of Object.entries(dump.indexedDB)) {
        const store = created.createObjectStore(name);
        for (const [key, json] of Object.entries(texts)) store.put(json, key);
      }
    },
  });
  database.close();
  return { storage, records };
}

function fillDatabase() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

it('opens the storage of version 1.0 whole, in two tabs at once', async () => {
  const { storage, records } = await releasedBrowser();
  storage.setItem('minesweeper:finished:game-9', JSON.stringify(game(9)));
  const [store, other] = [openBrowserStore(), openBrowserStore()];
  expect(store.settingsNow()).toEqual({ theme: 'dark' });
  const [saves] = await Promise.all([store.saves(), other.saves()]);
  expect(saves).toMatchObject([
    { key: 'game-6', revision: 1, mode: { kind: 'free' }, game: { timeMs: 5000 } },
  ]);
  expect(byId(await all(store.records()))).toEqual(byId([...records, game(9)]));
  const scores = scoresOf(await store.summary(), { now: new Date('2027-01-01') });
  expect(scores).toMatchObject({ imported: 1, daily: { streak: 1 } });
  expect(scores.boards.find(({ board }) => board === '9x9/10')?.tables[0].rows).toMatchObject([
    { entry: { id: 'game-0', player: '扫雷' } },
  ]);
  expect([...storage.items.keys()]).toEqual(['minesweeper:settings']);
  expect(store.takeProblems()).toEqual([]);
});

it('takes up an upgrade that was cut short, and names what it cannot read', async () => {
  const more = Object.fromEntries(games(250, 100).map((one) => [one.id, JSON.stringify(one)]));
  const { storage } = await releasedBrowser({ ...more, bad: '{' });
  storage.setItem('minesweeper:save:worse', '[');
  let full: ReturnType<typeof fillDatabase> | undefined;
  const first = openBrowserStore({ onProgress: () => (full ??= fillDatabase()) });
  expect(await all(first.records())).toHaveLength(256);
  expect(first.takeProblems().map(english).join()).toMatch(/storage is full.*game bad is damaged/);
  full?.mockRestore();
  const second = openBrowserStore();
  expect((await second.entries({ limit: 1 })).total).toBe(256);
  expect(second.takeProblems().map(english).join()).toMatch(/damaged:\d+:save:worse/);
});

it('reads the history of version 1.0 when there is no room to upgrade it', async () => {
  const { records } = await releasedBrowser();
  const full = fillDatabase();
  const store = openBrowserStore();
  expect(byId(await all(store.records()))).toEqual(byId(records));
  await expect(store.add([game(9)])).rejects.toThrow('This browser');
  full.mockRestore();
  expect((await openBrowserStore().entries({ limit: 1 })).total).toBe(records.length + 1);
});

it('completes the writes of a tab that closed before the database had them', async () => {
  const storage = freshBrowser();
  await openBrowserStore().save(saveOf(1));
  // This tab never gets as far as the database.
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
  const closing = openBrowserStore();
  void closing.save(saveOf(2));
  void closing.save(saveOf(3), game(1));
  void closing.add([game(2)]);
  open.mockRestore();
  const reloaded = openBrowserStore();
  expect(await reloaded.saves()).toEqual([saveOf(3)]);
  expect(await all(reloaded.records())).toEqual([game(1), game(2)]);
  expect(storage.length).toBe(0);
});

it('reads and exports with storage full, and keeps the refused game for later', async () => {
  freshBrowser();
  const store = openBrowserStore();
  await store.add(games(3));
  const full = fillDatabase();
  await expect(store.discard({ key: 'a', revision: 1 }, game(3))).rejects.toThrow(
    'storage is full',
  );
  const reloaded = openBrowserStore();
  expect(scoresOf(await reloaded.summary()).won).toBe(3);
  expect(await all(exportHistory(reloaded))).toHaveLength(4);
  full.mockRestore();
  expect(scoresOf(await openBrowserStore().summary()).won).toBe(4);
});

it('asks once for persistent storage, when there is a game to keep', async () => {
  freshBrowser();
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const store = openBrowserStore();
  await store.save(saveOf(1));
  expect(persist).not.toHaveBeenCalled();
  await store.save(saveOf(2), game(0));
  await store.add(games(2, 1));
  expect(persist).toHaveBeenCalledOnce();
});

it('works without localStorage, as in a worker', async () => {
  freshBrowser();
  vi.stubGlobal('localStorage', undefined);
  expect(await openBrowserStore().add([game(0)])).toBe(1);
});

it('lets a newer version upgrade, and then refuses its data', async () => {
  const storage = freshBrowser();
  const store = openBrowserStore();
  await store.add(games(2));
  (await openDB('minesweeper', 99)).close();
  await expect(store.summary()).rejects.toThrow('A newer version');
  storage.setItem('minesweeper:settings', '{"version":2}');
  await expect(store.saveSettings({ a: 1 })).rejects.toThrow('A newer version');
  expect(storage.getItem('minesweeper:settings')).toBe('{"version":2}');
});
