// Permissions do not stop root, so the refusals come from a wrapper around the real file system.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@minesweeper/testing';
import { afterEach, expect, it, vi } from 'vitest';
import { openFileStore } from '../../src/node/index.ts';
import { entryOf } from '../../src/scores/entry.ts';
import { summarize } from '../../src/scores/summary.ts';
import { sit } from '../sitting.ts';
import { all, game, games } from './games.ts';

const disk = vi.hoisted(() => ({ refusal: (_call: string): string | false => false }));

vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal<Record<string, (...args: unknown[]) => unknown>>();
  const writes = ['writeFile', 'appendFile', 'link', 'rename', 'unlink', 'mkdir'];
  const refusing =
    (call: string) =>
    (...args: unknown[]) => {
      const code = disk.refusal(call);
      if (code) throw Object.assign(new Error(code), { code });
      return fs[`${call}Sync`](...args);
    };
  return { ...fs, ...Object.fromEntries(writes.map((call) => [`${call}Sync`, refusing(call)])) };
});

const mend = () => (disk.refusal = () => false);
afterEach(mend);

async function expectOneWarning(home: string, cause: string) {
  const { session, open, clear } = sit({ store: openFileStore(home) });
  const warnings = new Set<unknown>();
  session.subscribe(() => {
    for (const notice of session.table.notices.shown) {
      if (notice.tone === 'warning') warnings.add(notice);
    }
  });
  for (let round = 0; round < 2; round++) {
    await open('B1');
    await clear();
    expect(session.round.outcome).toBe('won');
    await session.act('retry');
  }
  await session.close();
  const text = expect.stringMatching(new RegExp(`cannot be saved.*${cause}`));
  expect([...warnings]).toEqual([expect.objectContaining({ text })]);
}

it.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
  ['EACCES', 'permission is denied'],
])('on %s the game goes on, and says once that it cannot save', async (code, cause) => {
  disk.refusal = () => code;
  await expectOneWarning(scratchFolder(), cause);
});

it('does the same where the data folder is a file', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  await expectOneWarning(file, 'a file stands where a folder should be');
});

it('shows the scores from a read-only disk, even with no index and a damaged game', async () => {
  const home = scratchFolder();
  await openFileStore(home).add(games(4));
  rmSync(join(home, 'index-1'), { recursive: true });
  writeFileSync(join(home, 'games', 'game-3.json'), '{');
  disk.refusal = () => 'EROFS';
  const store = openFileStore(home);
  expect(await store.summary()).toEqual(summarize(games(3).map(entryOf)));
  expect(store.takeProblems()).toEqual([expect.stringContaining('game-3.json')]);
});

it('works on a disk without hard links', async () => {
  disk.refusal = (call) => call === 'link' && 'EPERM';
  const store = openFileStore(scratchFolder());
  expect(await store.add([...games(3), game(0)])).toBe(3);
  expect(await store.summary()).toEqual(summarize(games(3).map(entryOf)));
});

it('keeps summary and games in step, at whichever write the disk stops', async () => {
  for (let writes = 0, done = false; !done; writes++) {
    const home = scratchFolder();
    await openFileStore(home).add(games(2));
    await openFileStore(home).summary();
    let left = writes;
    disk.refusal = () => left-- <= 0 && 'ENOSPC';
    done =
      (await openFileStore(home)
        .add(games(2, 2))
        .catch(() => 0)) === 2;
    mend();

    const store = openFileStore(home);
    await store.add(games(1, 4));
    const summary = await store.summary();
    const records = await all(store.records());
    expect(summary).toEqual(summarize(records.map(entryOf)));
    expect(records.length).toBeGreaterThanOrEqual(done ? 5 : 3);
  }
});
