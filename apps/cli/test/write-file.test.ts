import { linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, test } from 'vitest';
import { writeWholeFile } from '../src/shell/write-file.ts';

const REPLAY = 'Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\n0.0 lc (1 1)\n0.0 lr (1 1)\n';

function fileOf(name, contents) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), contents);
  return { folder, file: join(folder, name) };
}

test('a write that fails halfway leaves the old file and no draft', async () => {
  const { folder, file } = fileOf('notes', 'old');
  function* failing() {
    yield 'new';
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  }
  await expect(writeWholeFile(file, failing())).rejects.toThrow('the disk is full');
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['notes'], 'old']);
  await writeWholeFile(file, ['a', 'b']);
  expect(readFileSync(file, 'utf8')).toBe('ab');
});

test.each([
  ['game', REPLAY],
  ['damaged.avf', '\x01\x02\x03'],
  ['backup', '{"format":"minesweeper-history","version":1}\n'],
])('%s is replaced only by force', async (name, contents) => {
  const { file } = fileOf(name, contents);
  await expect(writeWholeFile(file, 'new')).rejects.toThrow('--force');
  expect(readFileSync(file, 'utf8')).toBe(contents);
  await writeWholeFile(file, 'new', { force: true });
  expect(readFileSync(file, 'utf8')).toBe('new');
});

test('an input is never replaced, under any name', () => {
  const { folder: cwd, file } = fileOf('game', REPLAY);
  linkSync(file, join(cwd, 'link'));
  for (const line of [
    'convert game --to code --out link --force',
    'generate --board game --out game --force',
  ]) {
    expect(runCommand(line.split(' '), { cwd }).stderr).toContain('the file being read');
  }
  const piped = runCommand(['convert', '-', '--to', 'code', '--out', 'game'], {
    cwd,
    input: REPLAY,
  });
  expect([piped.status, readFileSync(file, 'utf8')]).toEqual([2, REPLAY]);
});
