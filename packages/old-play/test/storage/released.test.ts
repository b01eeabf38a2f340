// The fixtures are data as a release wrote it. Never rewrite one: a new format gets a new folder.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@minesweeper/testing';
import { openDB } from 'idb';
import { expect, it } from 'vitest';
import { openBrowserStore } from '../../src/browser/index.ts';
import { importGames } from '../../src/history/index.ts';
import { MemoryStore, type Store } from '../../src/index.ts';
import { openFileStore } from '../../src/node/index.ts';
import { scoresOf } from '../../src/scores/index.ts';
import { sit } from '../sitting.ts';
import { freshBrowser } from './browser.ts';
import { all, byId, game } from './games.ts';

const fixtures = fileURLToPath(new URL('fixtures/version-1', import.meta.url));
const history = readFileSync(join(fixtures, 'history.jsonl'));
const records = String(history)
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => JSON.parse(line));

async function expectHistory(store: Store) {
  const scores = scoresOf(await store.summary(), new Date('2027-01-01'));
  expect(scores).toMatchObject({ played: 5, won: 3, imported: 1, daily: { streak: 1 } });
  const beginner = scores.boards.find(({ title }) => title === 'Beginner');
  expect(beginner?.tables[0].rows).toMatchObject([{ id: 'game-0', name: '扫雷' }]);
  expect(byId(await all(store.records()))).toEqual(byId(records));
  expect(store.takeProblems()).toEqual([]);
}

async function expectEverything(store: Store) {
  expect(await store.newestSave()).toMatchObject({ id: 'game-6', timeMs: 5000 });
  expect(await store.settings()).toEqual({ theme: 'dark' });
  await expectHistory(store);
  await store.add([game(7)]);
  expect(scoresOf(await store.summary()).played).toBe(6);
}

it('opens a data folder of version 1', async () => {
  const home = scratchFolder();
  cpSync(join(fixtures, 'home'), home, { recursive: true });
  await expectEverything(openFileStore(home));
});

it('opens browser storage of version 1', async () => {
  type Texts = Record<string, string>;
  const dump: { localStorage: Texts; indexedDB: Record<string, Texts> } = JSON.parse(
    readFileSync(join(fixtures, 'browser.json'), 'utf8'),
  );
  const storage = freshBrowser();
  for (const [key, text] of Object.entries(dump.localStorage)) storage.setItem(key, text);
  const database = await openDB('minesweeper', 1, {
    upgrade(created) {
      for (const [name, texts] of Object.entries(dump.indexedDB)) {
        const store = created.createObjectStore(name);
        for (const [key, text] of Object.entries(texts)) store.put(text, key);
      }
    },
  });
  database.close();
  await expectEverything(openBrowserStore());
});

it('resumes a duel of version 1', async () => {
  const home = scratchFolder();
  cpSync(join(fixtures, 'duel-save.json'), join(home, 'saves/d948074ecb38f03a06e19cab.json'));
  const { session, open } = sit({ store: openFileStore(home) });
  await session.resume();
  expect(session.status).toMatchObject({ title: expect.stringContaining('Bo'), clicks: 6 });
  await session.act('pause');
  await open('C2');
  await session.act('new');
  expect(session.duel?.turnText).toBe('Round 2 of 2. Ann, it is your turn.');
});

it('imports a history file of version 1', async () => {
  const store = new MemoryStore();
  const counts = await importGames(store, [{ name: 'history.jsonl', chunks: () => [history] }]);
  expect(counts).toEqual({ added: 6, known: 0, failed: 0 });
  await expectHistory(store);
});
