import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, test } from 'vitest';

const cwd = scratchFolder();
const events = ['0.000 lc 1 1 (1 1)', '0.000 lr 1 1 (1 1)', '0.750 mv 2 1 (20 3)'].join('\n');
writeFileSync(join(cwd, 'game'), `Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\n${events}\n`);
const convert = (...args) => runCommand(['convert', ...args], { cwd });

test('a replay goes to a file by its extension, and comes back through stdin', () => {
  expect(convert('game', '--out', 'game.EVF')).toEqual({ status: 0, stdout: '', stderr: '' });
  const input = readFileSync(join(cwd, 'game.EVF'));
  expect(runCommand(['convert', '-', '--to', 'rawvf'], { input }).stdout).toContain(events);
});

test('what is lost is said on stderr', () => {
  expect(convert('game', '--to', 'hex')).toEqual({
    status: 0,
    stdout: '03 02 00 01 02 00\n',
    stderr: 'Converted, but MBF cannot hold the moves and times or the mouse path.\n',
  });
});

test('a conversion that cannot be made writes nothing', () => {
  const run = runCommand(['convert', '-', '--out', 'no.evf'], { cwd, input: 'm.\n..' });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('a board, not a game') });
  expect(existsSync(join(cwd, 'no.evf'))).toBe(false);
});

test.each([
  [[], 'Name a format'],
  [['--to', 'avf'], 'one of evf, rawvf'],
  [['--to', 'mbf', '--out', './game'], 'overwrite'],
])('%j is bad usage', (flags, reason) => {
  expect(convert('game', ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
