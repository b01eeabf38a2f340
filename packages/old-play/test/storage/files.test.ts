import * as fs from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@minesweeper/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openFileStore } from '../../src/node/index.ts';
import { entryOf } from '../../src/scores/entry.ts';
import { summarize } from '../../src/scores/summary.ts';
import { all, byId, game, games } from './games.ts';

async function filledHome() {
  const home = scratchFolder();
  const store = openFileStore(home);
  await store.add(games(30));
  await store.summary();
  const path = (name: string) => join(home, name);
  return {
    path,
    open: () => openFileStore(home),
    read: (name: string) => fs.readFileSync(path(name), 'utf8'),
    write: (name: string, text: string) => fs.writeFileSync(path(name), text),
    aside: () =>
      fs
        .readdirSync(path('damaged'))
        .map((name) => fs.readFileSync(path(`damaged/${name}`), 'utf8')),
  };
}

type Home = Awaited<ReturnType<typeof filledHome>>;

const summaryOf = (records: ReturnType<typeof games>) => summarize(records.map(entryOf));
const newer = (n: number) => JSON.stringify({ version: 2, id: `game-${n}`, shape: 'hexagon' });

afterEach(() => vi.unstubAllEnvs());

it('makes its folder, from MINESWEEPER_HOME, only when there is something to write', async () => {
  const home = join(scratchFolder(), 'deep', 'home');
  vi.stubEnv('MINESWEEPER_HOME', home);
  const store = openFileStore();
  await Promise.all([store.summary(), store.newestSave(), store.settings(), store.discard('a')]);
  expect(fs.existsSync(home)).toBe(false);
  await store.add([game(1)]);
  expect(fs.readdirSync(join(home, 'games'))).toEqual(['game-1.json']);
});

describe('damaged data', () => {
  it.each([
    ['cut short', JSON.stringify(game(4)).slice(0, 90)],
    ['empty', ''],
    ['not what its moves lead to', JSON.stringify({ ...game(4), outcome: 'lost' })],
    ['another game', JSON.stringify(game(5))],
  ])('a game that is %s is reported once and kept aside, and the rest loads', async (_, text) => {
    const { open, write, aside } = await filledHome();
    write('games/game-4.json', text);
    const store = open();
    const rest = games(30).toSpliced(4, 1);
    expect(byId(await all(store.records()))).toEqual(byId(rest));
    expect(store.takeProblems()).toEqual([
      expect.stringMatching(/^Damaged .*damaged.*game-4\.json/),
    ]);
    expect(await store.summary()).toEqual(summaryOf(rest));
    expect(store.takeProblems()).toEqual([]);
    expect(aside()).toEqual([text]);

    expect(await store.add(games(30))).toBe(1);
    expect(await open().summary()).toEqual(summaryOf(games(30)));
  });

  it('a recent game that was overwritten is noticed by the summary alone', async () => {
    const { open, path, write } = await filledHome();
    write('games/game-29.json', 'overwritten');
    fs.utimesSync(path('games/game-29.json'), 4e9, 4e9);
    const store = open();
    expect(await store.summary()).toEqual(summaryOf(games(29)));
    expect(store.takeProblems()).toEqual([expect.stringContaining('game-29.json')]);
  });

  it('a damaged save gives way to the one before, and damaged settings to none', async () => {
    const { open, write, aside } = await filledHome();
    const store = open();
    const [older, newest] = [40, 41].map((n) => game(n, { outcome: 'unfinished' }));
    await store.save(older);
    await store.save(newest);
    write('saves/game-41.json', '{"vers');
    write('settings.json', '[');
    expect(await store.newestSave(({ id }) => id !== 'game-40')).toBeUndefined();
    expect(await store.newestSave()).toEqual(older);
    await store.saveSettings({ theme: 'dark' });
    expect(store.takeProblems()).toEqual([expect.stringContaining('game-41.json and 1 more')]);
    expect(aside().sort()).toEqual(['[', '{"vers']);
  });

  const [journal, summary] = ['index-1/journal.jsonl', 'index-1/summary.json'];
  it.each<[string, (home: Home) => void]>([
    ['removed', ({ path }) => fs.rmSync(path('index-1'), { recursive: true })],
    ['without its journal', ({ path }) => fs.rmSync(path(journal))],
    ['cut short', ({ read, write }) => write(journal, read(journal).slice(0, -50))],
    ['left in mid-line', ({ read, write }) => write(journal, `${read(journal)}{"check":1`)],
    [
      'wrong in one digit',
      ({ read, write }) =>
        [journal, summary].forEach((name) => write(name, read(name).replace(':9000', ':1000'))),
    ],
  ])('an index that is %s is made again from the games', async (_, damage) => {
    const home = await filledHome();
    damage(home);
    await home.open().add(games(30, 30));
    expect(await home.open().summary()).toEqual(summaryOf(games(60)));
  });
});

it('notices games that were copied in or deleted by hand', async () => {
  const { open, path, write } = await filledHome();
  fs.utimesSync(path('index-1/journal.jsonl'), 1, 1);
  fs.rmSync(path('games/game-0.json'));
  write('games/game-30.json', JSON.stringify(games(1, 30)[0]));
  write('games/Notes to self.txt', 'not a game');
  await open().add(games(1, 31));
  expect(await open().summary()).toEqual(summaryOf(games(31, 1)));
});

it('clears away old drafts, and leaves those that may be in use', async () => {
  const { open, path, write } = await filledHome();
  for (const name of ['old', 'new']) write(`incoming/${name}.json.0a.tmp`, '{"ver');
  fs.utimesSync(path('incoming/old.json.0a.tmp'), 1, 1);
  expect(await open().summary()).toEqual(summaryOf(games(30)));
  expect(fs.readdirSync(path('incoming'))).toEqual(['new.json.0a.tmp']);
});

it('never overwrites, moves or removes what a newer version wrote', async () => {
  const { open, path, read, write } = await filledHome();
  const files = {
    'games/game-50.json': newer(50),
    'saves/game-51.json': newer(51),
    'settings.json': '{ "version": 2, "profiles": [] }',
  };
  fs.mkdirSync(path('saves'));
  for (const [name, text] of Object.entries(files)) write(name, text);

  const store = open();
  expect(await store.add([game(50)])).toBe(0);
  expect(await store.newestSave()).toBeUndefined();
  expect(await store.settings()).toEqual({});
  await expect(store.save(game(51, { outcome: 'unfinished' }))).rejects.toThrow(/newer version/);
  await expect(store.saveSettings({ theme: 'dark' })).rejects.toThrow(/newer version/);
  await store.discard('game-51');
  expect(await all(store.records())).toHaveLength(30);
  expect(await store.summary()).toEqual(summaryOf(games(30)));
  expect(store.takeProblems()).toEqual([expect.stringMatching(/newer version.* and 2 more/)]);
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
});
