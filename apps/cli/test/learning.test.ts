import { join } from 'node:path';
import { PATTERNS } from '@minesweeper/core';
import { jsonLines, runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, it } from 'vitest';

/** A 1-2-1 along row 2. E2 is provably safe, and C1 is safe only by luck. */
const CODE = 'p06069i9ybk0800000800jgxs';
const typed = (...lines: string[]) => lines.map((line) => `${line}\n`).join('');

it('prints puzzles that the seed fixes, and that `analyze` reads and agrees with', () => {
  const args = ['puzzles', '--count', '9', '--seed', 'club'];
  const { stdout } = runCommand(args);
  const puzzles = jsonLines(stdout);
  expect(runCommand(args).stdout).toBe(stdout);
  expect(puzzles.map(({ theme }) => theme)).toEqual(PATTERNS);
  expect(jsonLines(runCommand(['analyze', '-', '--json'], { input: stdout }).stdout)).toMatchObject(
    puzzles.map(({ id, safe, theme }) => ({ id, safe, hint: { pattern: theme } })),
  );
});

it.each([
  [['puzzles', '--theme', '1-3'], 'There is no theme "1-3"'],
  [['learn', 'flags'], 'There is no lesson "flags"'],
  [['train', '--code', CODE.slice(0, -1)], 'damaged or incomplete'],
  [['train', '--rush', '--mistakes'], 'cannot be used with'],
])('refuses %j', (args, reason) => {
  const { status, stdout, stderr } = runCommand(args);
  expect([status, stdout, stderr]).toEqual([
    args.includes('--code') ? 1 : 2,
    '',
    expect.stringContaining(reason),
  ]);
});

it('keeps lessons, ratings and cards for a player, and carries them through an export', () => {
  const [home, other] = [scratchFolder(), scratchFolder()];
  const run = (args: string[], input = '', at = home) =>
    runCommand([...args, '--name', 'Ana'], { input, home: at }).stdout;
  const tutorial = typed('B2', 'flag D3', 'D4', 'chord D4', 'E1 F2 F3 F4 F5 F6 C6 A5 A6 B6 G5 G1');
  expect(run(['learn', 'tutorial'], tutorial)).toContain('You won');
  expect(run(['train', '--code', CODE], typed('C1', 'retry', 'E2'))).toMatch(
    /Wrong: C1 can be a mine[^]*Right: E2 is safe/,
  );

  const file = join(other, 'history.jsonl');
  runCommand(['scores', 'export', file], { home });
  runCommand(['scores', 'import', file], { home: other });
  expect(run(['learn'], '', other)).toMatch(/^tutorial +How to play +Done\n/);
  expect(jsonLines(run(['train', '--json'], '', other))).toMatchObject([
    { tried: 1, solved: 0, cards: { due: 1 } },
  ]);
  expect(run(['train', '--mistakes'], '', other)).toContain('1 mistake to practise');
  expect(runCommand(['train', '--mistakes'], { home: other }).stdout).toMatch(
    /^There are no mistakes.*\n$/,
  );
  expect(jsonLines(runCommand(['scores', '--json'], { home: other }).stdout)).toMatchObject([
    { played: 0 },
  ]);
});
