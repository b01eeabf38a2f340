import { openDB } from 'idb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { openBrowserStore } from '../../src/browser/index.ts';
import { entryOf } from '../../src/scores/entry.ts';
import { summarize } from '../../src/scores/summary.ts';
import { Keeper } from '../../src/table/keeper.ts';
import { freshBrowser } from './browser.ts';
import { all, game, games } from './games.ts';

let storage: ReturnType<typeof freshBrowser>;
beforeEach(() => void (storage = freshBrowser()));
afterEach(() => vi.restoreAllMocks());

const save = game(1, { outcome: 'unfinished' });
const summaryOf = (records: ReturnType<typeof games>) => summarize(records.map(entryOf));
const refuse = (name: string) => () => {
  throw new DOMException('Refused.', name);
};

/** Moves to a browser that holds only what had been written when `act` returned, without waiting. */
async function closeTabDuring(act: () => Promise<unknown>) {
  const acting = act();
  const written = new Map(storage.items);
  await acting;
  storage = freshBrowser();
  written.forEach((text, key) => storage.setItem(key, text));
}

it('keeps a move made just before the tab closed', async () => {
  await closeTabDuring(() => openBrowserStore().save(save));
  expect(await openBrowserStore().newestSave()).toEqual(save);
});

it('keeps a game that ended just before the tab closed, and does not offer its save', async () => {
  const store = openBrowserStore();
  await store.save(save);
  await closeTabDuring(() => store.add([game(1, { outcome: 'lost' })]));
  expect(await openBrowserStore().newestSave()).toBeUndefined();
  expect(await all(openBrowserStore().records())).toEqual([game(1, { outcome: 'lost' })]);
  expect([...storage.items]).toEqual([]);
});

it('reports damaged data and keeps it aside, while the rest loads', async () => {
  const store = openBrowserStore();
  await store.add(games(4));
  await store.summary();
  const database = await openDB('minesweeper');
  await database.put('games', '{"vers', 'game-3');
  await database.put('entries', { not: 'text' }, 'game-0');
  storage.setItem('minesweeper:save:game-9', 'nonsense');
  storage.setItem('minesweeper:settings', '7');

  expect(await all(store.records())).toEqual(games(3));
  expect(await store.summary()).toEqual(summaryOf(games(3)));
  expect([await store.newestSave(), store.settingsNow()]).toEqual([undefined, {}]);
  expect(store.takeProblems()).toEqual([expect.stringMatching(/^Damaged.*game-3.* and 2 more/)]);
  expect(await database.getAll('damaged')).toEqual(['{"vers']);
  expect([...storage.items.keys()].every((key) => key.includes(':damaged:'))).toBe(true);
  expect([...storage.items.values()]).toEqual(['nonsense', '7']);
});

it('never overwrites what a newer version wrote', async () => {
  const store = openBrowserStore();
  await store.add(games(1));
  const newer = '{"version":2}';
  const database = await openDB('minesweeper');
  await database.put('games', newer, 'game-7');
  for (const key of ['save:game-1', 'settings']) storage.setItem(`minesweeper:${key}`, newer);

  expect(await store.add([game(7)])).toBe(0);
  expect(await all(store.records())).toEqual(games(1));
  expect(await store.newestSave()).toBeUndefined();
  await expect(store.save(save)).rejects.toThrow(/newer version/);
  await expect(store.saveSettings({ theme: 'dark' })).rejects.toThrow(/newer version/);
  await store.discard('game-1');
  expect([...storage.items.values(), await database.get('games', 'game-7')]).toEqual(
    Array(3).fill(newer),
  );
  expect(store.takeProblems()).toEqual([expect.stringContaining('newer version')]);
});

it('lets a newer version upgrade the database, and then leaves it alone', async () => {
  const store = openBrowserStore();
  await store.add(games(2));
  const upgraded = await openDB('minesweeper', 2);
  await expect(store.add(games(2, 2))).rejects.toThrow(/newer version/);
  expect(await upgraded.count('games')).toBe(2);
});

it('adds none of a batch that the database has no room for', async () => {
  const store = openBrowserStore();
  await store.add(games(2));
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(refuse('QuotaExceededError'));
  await expect(store.add(games(2, 2))).rejects.toThrow('storage is full');
  expect(await all(store.records())).toEqual(games(2));
});

it('keeps the history when only localStorage is full', async () => {
  vi.spyOn(storage, 'setItem').mockImplementation(refuse('QuotaExceededError'));
  const store = openBrowserStore();
  await expect(store.save(save)).rejects.toMatchObject({ code: 'storage' });
  expect(await store.add([game(1)])).toBe(1);
});

it('says once that it cannot save, where storage is denied', async () => {
  const denied = new Proxy({}, { get: refuse('SecurityError') });
  for (const name of ['localStorage', 'indexedDB']) vi.stubGlobal(name, denied);
  const store = openBrowserStore();
  expect(store.settingsNow()).toEqual({});
  const warnings: string[] = [];
  const keeper = new Keeper({ store }, (text) => warnings.push(text));
  keeper.save(save);
  expect([await keeper.finish(game(1)), await keeper.finish(game(2))]).toEqual([[], []]);
  expect(warnings).toEqual([expect.stringMatching(/cannot be saved.*refuses storage/)]);
});
