import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, test } from 'vitest';

const REPLAY = `Player: =Ann\x1b[2J
Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000
0.00 lc (1 1)\n0.05 lr (1 1)\n1.00 lc (40 20)\n1.05 lr (40 20)\n`;

const cwd = scratchFolder();
mkdirSync(join(cwd, 'games', 'old'), { recursive: true });
mkdirSync(join(cwd, 'empty'));
for (const [file, text] of Object.entries({
  'a.rawvf': REPLAY,
  'b.avf': '4abcd\x05\x01',
  '.DS_Store': 'clutter',
  'old/board.txt': 'm..\n...\n',
  'z.evf': '',
})) {
  writeFileSync(join(cwd, 'games', file), text);
}
truncateSync(join(cwd, 'games', 'z.evf'), 2 ** 30);
symlinkSync('..', join(cwd, 'games', 'old', 'circle'), 'dir');

test('walks folders in order, and goes on past bad files', () => {
  const run = runCommand(['stats', '--json', 'games', 'missing', '-'], { cwd, input: REPLAY });
  const figures = {
    ...{ format: 'rawvf', width: 3, height: 2, mineCount: 1, won: true, timeMs: 1000 },
    ...{ bbbv: 2, solvedBbbv: 2, openings: 1, islands: 1, zini: 2, left: 2, right: 0, double: 0 },
  };
  expect(jsonLines(run.stdout)).toMatchObject([
    { file: join('games', 'a.rawvf'), ...figures, bbbvPerSecond: 2, efficiency: 100 },
    { file: join('games', 'b.avf'), error: expect.stringMatching(/AVF.*cut short/) },
    { file: join('games', 'old', 'board.txt'), format: 'text', bbbv: 2, won: null, timeMs: null },
    { file: join('games', 'z.evf'), error: expect.stringContaining('16 MB') },
    { file: 'missing', error: expect.stringContaining('no such file') },
    { file: '-', ...figures },
  ]);
  expect(run.stderr).toContain('3 of 6 files could not be read.');
  expect(run.status).toBe(1);
});

test('the table and the CSV show a name as text', () => {
  const table = runCommand(['stats', '-'], { input: REPLAY });
  expect(table.stdout.split('\n')).toEqual([
    '   Board Won    Time     3BV 3BV/s  Eff Ops Isl ZiNi Left Right Dbl  File (player)',
    '   3x2/1 yes   1.000       2  2.00 100%   1   1    2    2     0   0  - (=Ann\ufffd[2J)',
    '',
  ]);
  expect(table).toMatchObject({ status: 0, stderr: '' });

  const { stdout } = runCommand(['stats', '--csv', 'games'], { cwd });
  const [keys, row] = stdout.split('\n').map((line) => line.split(','));
  expect(Object.fromEntries(keys.map((key, i) => [key, row[i]]))).toMatchObject({
    timeMs: '1000',
    player: "'=Ann\ufffd[2J",
    error: '',
  });
});

test('an empty folder is not passed over in silence', () => {
  const run = runCommand(['stats', 'empty'], { cwd });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('no files in empty') });
});

test('rows are sorted by any key, with those that lack it last', () => {
  const input = runCommand(['generate', '--seed', 'sort', '--count', '6']).stdout;
  const figures = (...flags) =>
    jsonLines<{ bbbv: number }>(
      runCommand(['stats', '-', '--json', ...flags], { input }).stdout,
    ).map(({ bbbv }) => bbbv);
  const rising = figures().sort((a, b) => a - b);
  expect(figures('--sort', 'bbbv')).toEqual(rising);
  expect(figures('--sort', 'bbbv', '--reverse')).toEqual(rising.reverse());
  expect(runCommand(['stats', '-', '--sort', 'luck'], { input }).status).toBe(2);
});
