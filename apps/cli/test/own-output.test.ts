import { jsonLines, runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { printStrips } from '../src/shell/fitting.ts';

it('reads the JSON that generate prints as the board that its text gives', () => {
  const [text, json] = [[], ['--json']].map(
    (flags) => runCommand(['generate', '--seed', 'own', ...flags]).stdout,
  );
  for (const command of [
    ['convert', '-', '--to', 'code'],
    ['analyze', '-', '--json'],
  ]) {
    const [fromText, fromJson] = [text, json].map((input) => runCommand(command, { input }));
    expect(fromJson).toEqual({ ...fromText, status: 0 });
  }
});

it('converts a stored game, and analyses the position that its review prints', () => {
  const home = scratchFolder();
  runCommand(['--size', '5x2', '--mines', '9', '--first-move', 'any', '--seed', 'own'], {
    home,
    input: 'A1',
  });
  const rawvf = runCommand(['convert', 'last', '--to', 'rawvf'], { home }).stdout;
  expect(jsonLines(runCommand(['stats', '-', '--json'], { input: rawvf }).stdout)).toMatchObject([
    { format: 'rawvf', mineCount: 9, left: 1 },
  ]);
  const review = runCommand(['review', 'last'], { home }).stdout;
  const [{ probabilities }] = jsonLines<{ probabilities: number[][] }>(
    runCommand(['analyze', '-', '--json'], { input: review }).stdout,
  );
  expect(probabilities[0][0]).toBeCloseTo(0.9);
});

it.each([
  'm.......\n........\nooooooom\n.......m',
  'm.......\n........\n__m_____',
  'm..\n...\n--.\n..m',
  'm...\n....\noooo',
])('does not cut a board short at a row in another glyph: %j', (input) => {
  expect(runCommand(['convert', '-', '--to', 'board'], { input })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Line 3'),
  });
});

it('cuts a board that is wider than the terminal into labelled strips', () => {
  expect(printStrips({ width: 4, height: 1 }, (x) => `${x}0%`, 3, 16)).toEqual([
    '     A   B',
    '1  00% 10%',
    '',
    '     C   D',
    '1  20% 30%',
  ]);
});
