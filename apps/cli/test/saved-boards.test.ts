// What `generate` saves, as people then edit it and hand it to the other subcommands.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, test } from 'vitest';

const generate = (...flags: string[]) => runCommand(['generate', '--seed', 'a', ...flags]).stdout;
const stats = (input: string | Uint8Array) =>
  jsonLines(runCommand(['stats', '-', '--json'], { input }).stdout);
const edited = (text: string, line: number, edit: (row: string) => string) =>
  text
    .split('\n')
    .map((row, i) => (i + 1 === line ? edit(row) : row))
    .join('\n');

test.each([
  [(row: string) => row.replace(/ \d$/, ''), /Line 6 has 8 cells/],
  [(row: string) => row.replace(/ \d$/, ' 8'), /Line 6 has 8 at I3/],
  [(row: string) => row.replace(/ \d$/, ' m'), /Line \d has/],
])('a slip in the rows is not passed over for the code above them: %#', (edit, error) => {
  expect(stats(edited(generate(), 6, edit))).toEqual([
    { file: '-', error: expect.stringMatching(error) },
  ]);
});

test('each of several boards gets its row and its answer, and a slip names its line', () => {
  const [text, json] = [generate('--count', '3'), generate('--count', '3', '--json')];
  const expected = jsonLines(json).map(({ bbbv }) => ({ bbbv }));
  for (const input of [
    text,
    json,
    `My boards\n\n${text}`,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
  ]) {
    expect(stats(input)).toMatchObject(expected);
    expect(jsonLines(runCommand(['analyze', '-', '--json'], { input }).stdout)).toHaveLength(3);
  }
  expect(stats(edited(text, 19, (row) => row.slice(0, -2)))).toMatchObject([
    expected[0],
    { error: expect.stringContaining('Line 19 has 8 cells') },
    expected[2],
  ]);
});

test.each([
  ['boards.txt', []],
  ['boards.json', ['--json']],
])('one board is not picked silently from %s', (name, flags) => {
  const file = join(scratchFolder(), name);
  writeFileSync(file, generate('--count', '2', ...flags));
  const { status, stderr } = runCommand(['--board', file]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('several')]);
  expect(runCommand(['--code', file]).stderr).toContain('Give it to --board');
});

test('a no-guess board keeps its grade when it is given by its code', () => {
  const boards = jsonLines<{ code: string; grade: string }>(
    generate('--no-guess', '--preset', 'intermediate', '--count', '8', '--json'),
  );
  expect(new Set(boards.map(({ grade }) => grade)).size).toBeGreaterThan(1);
  for (const { code, grade } of boards)
    expect(jsonLines(runCommand(['generate', '--code', code, '--json']).stdout)).toMatchObject([
      { grade },
    ]);
});
