import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '@minesweeper/core';
import { scratchFolder } from '@minesweeper/testing';
import { build } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { openFileStore } from '../../src/node/index.ts';
import { entryOf } from '../../src/scores/entry.ts';
import { summarize } from '../../src/scores/summary.ts';
import { all, game, games } from './games.ts';

const writer = join(scratchFolder(), 'writer.mjs');

// Bundled, because each of hundreds of processes would otherwise compile it again.
beforeAll(() =>
  build({
    entryPoints: [fileURLToPath(new URL('writer.ts', import.meta.url))],
    outdir: join(writer, '..'),
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
  }),
);

/** Runs a writer to its end, or kills it that long after its first save. Returns what it reported. */
async function write(home: string, first: number, count: number, killAfterMs?: number) {
  const child = spawn(process.execPath, [writer, String(first), String(count)], {
    env: { MINESWEEPER_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  if (killAfterMs !== undefined) {
    child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), killAfterMs));
  }
  expect(await once(child, 'close')).toEqual(
    killAfterMs === undefined ? [0, null] : [null, 'SIGKILL'],
  );
  return output.split('\n').map((line) => line.split(' '));
}

const addedIn = (reports: string[][]) =>
  reports.flatMap(([what, id]) => (what === 'added' ? id : []));

/** Checks that nothing is damaged and that the summary is that of the records. Returns their ids. */
async function soundHistory(home: string) {
  const store = openFileStore(home);
  const summary = await store.summary();
  const records = await all(store.records());
  expect(summary).toEqual(summarize(records.map(entryOf)));
  expect(store.takeProblems()).toEqual([]);
  return new Set(records.map(({ id }) => id));
}

it('loses nothing that was reported saved, in 200 kills at random moments', async () => {
  const home = scratchFolder();
  const random = seededRandom('kills');
  const reports: string[][] = [];
  let kills = 0;
  const lane = async () => {
    while (kills < 200) reports.push(...(await write(home, ++kills * 1e5, 1e5, random(30))));
  };
  await Promise.all([lane(), lane(), lane()]);

  const history = await soundHistory(home);
  expect(addedIn(reports).length).toBeGreaterThan(0);
  expect(addedIn(reports).filter((id) => !history.has(id))).toEqual([]);

  const store = openFileStore(home);
  const saves = new Map<string, number>();
  await store.newestSave(({ id, timeMs }) => !saves.set(id, timeMs));
  const lost = reports.filter(
    ([what, id, timeMs]) => what === 'saved' && !history.has(id) && !(saves.get(id)! >= +timeMs),
  );
  expect(lost).toEqual([]);
  expect(store.takeProblems()).toEqual([]);
});

it('loses no game that several processes finish at once, and adds none twice', async () => {
  const home = scratchFolder();
  const reports = await Promise.all(
    [0, 0, 0, 100, 200, 300].map((first) => write(home, first, 30)),
  );
  const expected = [0, 100, 200, 300].flatMap((first) => games(30, first)).map(({ id }) => id);
  expect(addedIn(reports.flat()).sort()).toEqual(expected.sort());
  expect(await soundHistory(home)).toEqual(new Set(expected));
  expect(readdirSync(join(home, 'incoming'))).toEqual([]);
});

it.skipIf(!existsSync('/bin/sh'))('keeps the last save when the disk takes no more', async () => {
  const home = scratchFolder();
  const save = game(1, { outcome: 'unfinished' });
  await openFileStore(home).save(save);
  const limited = ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, writer, '1', '1'];
  const run = spawnSync('/bin/sh', limited, { env: { MINESWEEPER_HOME: home }, encoding: 'utf8' });
  expect([run.stdout, run.stderr]).toEqual(['', expect.stringContaining('the disk takes no file')]);
  expect(await openFileStore(home).newestSave()).toEqual(save);
  expect(readdirSync(join(home, 'saves'))).toEqual(['game-1.json']);
});
