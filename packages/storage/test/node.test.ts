// The fixtures are data as a release wrote it. Never rewrite one: a new format gets a new folder.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { english } from '@minesweeper/messages';
import { scoresOf, type GameQuery } from '@minesweeper/scores';
import { scratchFolder } from '@minesweeper/testing';
import Libsql from 'libsql';
import { expect, it, vi } from 'vitest';
import { loadDriver } from '../src/node/connection.ts';
import { openNodeStore } from '../src/node/index.ts';
import { all, byId, game, games } from './games.ts';

vi.mock('../src/node/connection.ts', { spy: true });

const fixtures = fileURLToPath(new URL('fixtures/1.0', import.meta.url));
const jsonIn = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));
const shelf = (name: string) =>
  readdirSync(join(fixtures, 'home', name)).map((file) => jsonIn(fixtures, 'home', name, file));
const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).sort();

function releasedHome() {
  const folder = scratchFolder();
  cpSync(join(fixtures, 'home'), folder, { recursive: true });
  return folder;
}

async function filledStore(count: number) {
  const folder = scratchFolder();
  const store = await openNodeStore({ folder });
  await store.add(games(count));
  await store.close();
  return { folder, store };
}

it('opens a data folder of version 1.0 whole, and moves its files to a backup', async () => {
  const folder = releasedHome();
  const oldSaves = shelf('saves');
  oldSaves.forEach(({ id }, i) =>
    utimesSync(join(folder, 'saves', `${id}.json`), 1000 - i, 1000 - i),
  );
  const store = await openNodeStore({ folder });
  expect(store.takeProblems().map(english)).toEqual([
    `8 games were moved into a database. The old files are kept in ${join(folder, 'backup-1.0')}.`,
  ]);
  expect(filesIn(join(folder, 'backup-1.0'))).toEqual(filesIn(join(fixtures, 'home')));
  expect(byId(await all(store.records()))).toEqual(byId(shelf('games')));
  expect(await store.settings()).toEqual({ theme: 'dark' });
  expect(await store.saves()).toEqual(
    oldSaves.map(({ duel, ...record }) => ({
      key: record.id,
      revision: 1,
      mode: duel
        ? { kind: 'duel', ...duel }
        : record.daily
          ? { kind: 'daily', date: record.daily }
          : { kind: 'free' },
      game: record,
    })),
  );

  const released = jsonIn(fixtures, 'home-scores.json');
  const scores = scoresOf(await store.summary());
  expect(scores).toMatchObject({
    won: released.won,
    streak: released.streak,
    bestStreak: released.bestStreak,
  });
  expect(
    scores.boards.flatMap(({ tables }) =>
      tables.map(({ rows }) => rows.map(({ entry }) => entry.id)),
    ),
  ).toEqual(released.tables.map(({ entries }) => entries.map(({ id }) => id)));
  expect((await openNodeStore({ folder })).takeProblems()).toEqual([]);
});

it('names what it cannot read and goes on, and leaves a newer file where it is', async () => {
  const folder = releasedHome();
  mkdirSync(join(folder, 'games', 'folder.json'));
  writeFileSync(join(folder, 'games', 'cut.json'), '{"version":1,');
  writeFileSync(join(folder, 'games', 'new.json'), '{"version":3}');
  const store = await openNodeStore({ folder });
  expect(store.takeProblems().map(english).slice(1)).toEqual([
    expect.stringMatching(/backup-1.0.games.cut.json could not be read/),
    expect.stringMatching(/backup-1.0.games.folder.json could not be read.*not a file/),
    expect.stringMatching(/^A newer version wrote .*new.json/),
  ]);
  expect(await all(store.records())).toHaveLength(8);
  expect(readdirSync(join(folder, 'games'))).toEqual(['new.json']);
});

it('takes in what version 1.0 writes after the upgrade, without touching the first backup', async () => {
  const folder = releasedHome();
  await (await openNodeStore({ folder })).saveSettings({ theme: 'light' });
  cpSync(join(fixtures, 'home'), folder, { recursive: true });
  writeFileSync(join(folder, 'games', 'game-1.json'), JSON.stringify(game(1)));
  const store = await openNodeStore({ folder });
  expect(await all(store.records())).toHaveLength(9);
  expect(await store.settings()).toEqual({ theme: 'light' });
  expect(existsSync(join(folder, 'backup-1.0-2', 'games', 'game-1.json'))).toBe(true);
});

it('without libsql, reads the old files, leaves them, and says what to do', async () => {
  const folder = releasedHome();
  vi.mocked(loadDriver).mockReturnValueOnce(undefined);
  const store = await openNodeStore({ folder });
  expect(store.takeProblems().map(english)).toEqual([expect.stringContaining('npm install')]);
  expect(scoresOf(await store.summary()).won).toBe(2);
  await expect(store.add([game(0)])).rejects.toThrow('libsql did not load');
  expect(filesIn(folder)).toEqual(filesIn(join(fixtures, 'home')));
});

it('makes nothing on the disk until there is something to write', async () => {
  const folder = join(scratchFolder(), 'home');
  const store = await openNodeStore({ folder });
  await Promise.all([store.summary(), store.saves(), store.settings()]);
  expect(existsSync(folder)).toBe(false);
});

it.each<[string, (bytes: Buffer) => Buffer, string]>([
  ['no header', (bytes) => bytes.fill(7, 0, 100), 'is damaged'],
  ['damaged pages', (bytes) => bytes.fill(7, 4096), 'is damaged'],
  ['its end cut off', (bytes) => bytes.subarray(0, bytes.length / 2), 'is damaged'],
  ['a newer version', (bytes) => bytes.fill(9, 63, 64), 'A newer version'],
])('refuses a database with %s, and never writes to it', async (_, spoil, message) => {
  const { store: first } = await filledStore(100);
  const folder = scratchFolder();
  const [file, bytes] = [join(folder, 'minesweeper.db'), spoil(readFileSync(first.file))];
  writeFileSync(file, bytes);
  const store = await openNodeStore({ folder });
  await expect(store.summary()).rejects.toThrow(message);
  await expect(store.add([game(500)])).rejects.toThrow(file);
  await store.close();
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

it('restores a damaged game from a backup, whether or not it was read first', async () => {
  const { store } = await filledStore(3);
  new Libsql(store.file).exec(
    `UPDATE games SET value = CAST(x'7bff' AS TEXT) WHERE key < 'game-2'`,
  );
  expect(await store.find('game-0')).toBeUndefined();
  expect(store.takeProblems().map(english)).toEqual([expect.stringContaining('game-0 is damaged')]);
  expect(scoresOf(await store.summary()).won).toBe(2);
  expect(await store.add(games(3))).toBe(2);
  expect(await all(store.records())).toEqual(games(3));
  expect(scoresOf(await store.summary()).won).toBe(3);
});

it('gives a deep page through an index that it makes, in the same order', async () => {
  const { store } = await filledStore(2010);
  const page = { sort: 'timeMs', outcome: 'won', offset: 2000, limit: 3 } as const;
  const idsOf = async (query: GameQuery) =>
    (await store.entries(query)).entries.map(({ id }) => id);
  expect(await idsOf(page)).toEqual(['game-9', 'game-8', 'game-7']);
  await store.remove('game-8');
  expect(await idsOf(page)).toEqual(['game-9', 'game-7', 'game-6']);
  const lacking = { sort: 'stnb', descending: true } as const;
  expect(await idsOf({ ...lacking, offset: 2000, limit: 3 })).toEqual(
    (await idsOf({ ...lacking, offset: 1999, limit: 4 })).slice(1),
  );
});
