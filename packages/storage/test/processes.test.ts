import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { entryOf, summarize } from '@minesweeper/scores';
import { scratchFolder } from '@minesweeper/testing';
import { build } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { openNodeStore } from '../src/node/index.ts';
import { all, byId, games } from './games.ts';

const source = fileURLToPath(new URL('writer.ts', import.meta.url));
const writer = join(scratchFolder(), 'writer.cjs');

beforeAll(() =>
  build({
    entryPoints: [source],
    outfile: writer,
    bundle: true,
    platform: 'node',
    // libsql is looked for from here.
    define: { 'import.meta.url': JSON.stringify(import.meta.url) },
  }),
);

/** What a writer prints. `killAfter` is a number of lines, and then of milliseconds. */
async function run(folder: string, first: number, count: number, killAfter?: [number, number]) {
  const child = spawn(process.execPath, [writer, folder, `${first}`, `${count}`], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let output = '';
  let timer: NodeJS.Timeout | undefined;
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (killAfter && output.split('\n').length > killAfter[0])
      timer ??= setTimeout(() => child.kill('SIGKILL'), killAfter[1]);
  });
  await once(child, 'close');
  return output.trim().split('\n');
}

async function soundRecords(folder: string) {
  const store = await openNodeStore({ folder });
  const records = await all(store.records());
  expect(await store.summary()).toEqual(summarize(records.map(entryOf)));
  const finished = new Set(records.map(({ id }) => id));
  expect((await store.saves()).filter(({ game }) => finished.has(game!.id))).toEqual([]);
  await store.close();
  return records;
}

function releasedHome(count: number) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'games'));
  for (const one of games(count))
    writeFileSync(join(folder, 'games', `${one.id}.json`), JSON.stringify(one));
  return folder;
}

it('loses no confirmed game to a kill at any point', async () => {
  const folder = scratchFolder();
  const confirmed: string[] = [];
  for (let i = 0; i < 8; i++)
    confirmed.push(...(await run(folder, i * 1e4, 1e4, [1 + i, Math.random() * 20])).slice(1));
  expect((await soundRecords(folder)).map(({ id }) => id)).toEqual(
    expect.arrayContaining(confirmed),
  );
});

it('loses nothing between writers that start at once on old files', async () => {
  const folder = releasedHome(50);
  await Promise.all([1, 2, 3].map((i) => run(folder, i * 100, 25)));
  expect(await soundRecords(folder)).toHaveLength(125);
  expect(readdirSync(join(folder, 'backup-1.0', 'games'))).toHaveLength(50);
});

it('completes an upgrade that was killed again and again', async () => {
  const folder = releasedHome(2500);
  for (let i = 0; i < 5; i++) await run(folder, 0, 0, [1, 100 * (i + Math.random())]);
  expect(byId(await soundRecords(folder))).toEqual(byId(games(2500)));
  expect(readdirSync(join(folder, 'backup-1.0', 'games'))).toHaveLength(2500);
});

/** A limit on the size of files fails writes as a full disk does, and needs no privileges. */
function runWithRoom(blocks: number, folder: string) {
  const script = `ulimit -f ${blocks}; exec "$0" "$@"`;
  const { stdout } = spawnSync(
    'sh',
    ['-c', script, process.execPath, writer, folder, '100', '999'],
    { encoding: 'utf8' },
  );
  return stdout.trim().split('\n').slice(1);
}

it.skipIf(process.platform === 'win32')(
  'says that the disk is full, and can still be read',
  async () => {
    const folder = releasedHome(5);
    const full = expect.stringContaining('the disk is full');
    expect(runWithRoom(0, folder)).toEqual([full, 'holds 5']);
    expect(await soundRecords(folder)).toHaveLength(5);
    expect(runWithRoom(0, folder)).toEqual([full, 'holds 5']);
    const lines = runWithRoom(500, folder);
    const count = 5 + lines.length - 2;
    expect(lines.slice(-2)).toEqual([full, `holds ${count}`]);
    expect(runWithRoom(0, folder)).toEqual([full, `holds ${count}`]);
    expect(await soundRecords(folder)).toHaveLength(count);
  },
);
