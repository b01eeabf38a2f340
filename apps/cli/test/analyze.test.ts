import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { examine } from '@minesweeper/coach';
import { builtCommand, jsonLines, referenceData, runCommand } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { reportLines } from '../src/analyze/report.ts';

const WALL = { id: 'wall', width: 4, height: 3, mines: 3, rows: ['****', '****', '1111'] };
const analyze = (input, ...flags) => runCommand(['analyze', '-', ...flags], { input });

describe('analyze', () => {
  it('prints the odds, a summary and the hint', () => {
    const { status, stdout } = analyze('4x3/3\n****\nF***\n1111\n');
    expect(status).toBe(0);
    expect(stdout).toMatchInlineSnapshot(`
      "    A  B  C  D
      1  25 25 25 25
      2   F ok ok  m
      3   1  1  1  1

      ok: safe   m: mine   F: flagged mine   01 to 99: % risk   1 to 8 and .: open

      4x3/3, with 8 of 12 cells unopened.
      Certainly safe: B2 and C2.
      Certainly mines: A2 and D2.

      Hint: The 1 at D3 has its mine in C2 or D2. Both also touch the 1 at C3, so B2 is safe. This is the 1-1 pattern. Open B2.
      "
    `);
  });

  it('answers as JSON, with the count from --mines', () => {
    expect(
      JSON.parse(analyze('****\n****\n1111\n', '--mines', '3', '--json').stdout),
    ).toMatchObject({
      id: null,
      exact: true,
      probabilities: [Array(4).fill(expect.closeTo(0.25)), [1, 0, 0, 1], Array(4).fill(null)],
      safe: [
        [1, 1],
        [2, 1],
      ],
      mines: [
        [0, 1],
        [3, 1],
      ],
      best: [1, 1],
      hint: {
        cells: [[1, 1]],
        because: [
          [3, 2],
          [2, 2],
        ],
      },
    });
  });

  it('answers every line of JSON Lines, the bad ones too, and then fails', () => {
    const lines = [
      'not JSON',
      JSON.stringify(WALL),
      '',
      JSON.stringify({ ...WALL, id: 7, mines: 1 }),
      JSON.stringify({ ...WALL, id: 'ragged', rows: ['****', '**', '1111'] }),
      JSON.stringify({ id: 'uncounted', rows: WALL.rows }),
      JSON.stringify({ id: 'done', mines: 1, rows: ['*1', '11'] }),
    ];
    const { status, stdout } = analyze(lines.join('\r\n'), '--json');
    expect(status).toBe(1);
    expect(jsonLines(stdout)).toMatchObject([
      { id: null, line: 1, error: 'bad-file' },
      { id: 'wall', exact: true },
      { id: 7, error: 'impossible', message: expect.stringContaining('impossible') },
      { id: 'ragged', line: 5, message: expect.stringContaining('row 2') },
      { id: 'uncounted', message: expect.stringContaining('--mines') },
      { id: 'done', best: null, hint: null },
    ]);
  });

  it.each([
    ['UTF-16', Buffer.from(`\ufeff${JSON.stringify(WALL)}\r\n`, 'utf16le')],
    ['a byte order mark', `\ufeff${JSON.stringify(WALL)}\n`],
    ['an indented list', JSON.stringify([WALL], null, 2)],
  ])('reads JSON as %s', (_, input) => {
    expect(jsonLines(analyze(input, '--json').stdout)).toMatchObject([
      { id: 'wall', best: [1, 1] },
    ]);
  });

  it('answers each line before the next is sent', async () => {
    const child = spawn(process.execPath, [builtCommand, 'analyze', '-', '--json']);
    for (const id of [1, 2]) {
      child.stdin.write(`${JSON.stringify({ ...WALL, id })}\n`);
      expect(JSON.parse(String(await once(child.stdout, 'data'))).id).toBe(id);
    }
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('keeps an id from acting on the terminal', () => {
    const { stdout, stderr } = analyze(
      [3, 1].map((mines) => JSON.stringify({ ...WALL, id: '\x1b[2J', mines })).join('\n'),
    );
    expect(stdout).toMatch(/^Line 1 /);
    expect(stderr).toMatch(/^error: Line 2 /);
    expect(stdout + stderr).not.toContain('\x1b');
  });

  it('opens the start of a board that it is given as a code', () => {
    const { code } = JSON.parse(
      runCommand(['generate', '--no-guess', '--seed', 'a', '--json']).stdout,
    );
    const { probabilities, safe } = JSON.parse(analyze(code, '--json').stdout);
    expect(probabilities[4][4]).toBeNull();
    expect(safe.length).toBeGreaterThan(0);
  });

  it.each([
    ['2x2/1\n**\n12\n', /impossible: .*the 2 at B2/],
    ['**\n11\n', /--mines N/],
    ['', /empty/],
  ])('names the cause when it cannot answer %j', (input, message) => {
    expect(analyze(input)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  it('fits a narrow terminal in strips, with colour added to the same text', () => {
    const position = {
      width: 30,
      height: 2,
      mines: 9,
      rows: ['*'.repeat(30), '1'.padEnd(30, '*')],
    };
    const lines = (colour) => reportLines(position, examine(position), { colour, columns: 80 });
    expect(lines(false).filter((line) => line.length > 80)).toEqual([]);
    expect(lines(false)[4]).toMatch(/^ +P .* AD$/);
    expect(lines(true)).not.toEqual(lines(false));
    expect(lines(true).map(stripVTControlCharacters)).toEqual(lines(false));
  });

  const file = referenceData('solver/positions.jsonl');
  it.skipIf(!file)('matches the reference positions', () => {
    const answers = jsonLines(runCommand(['analyze', file, '--json']).stdout);
    for (const [i, { id, impossible, frontier = [] }] of jsonLines(
      readFileSync(file, 'utf8'),
    ).entries()) {
      expect(answers[i]).toMatchObject(
        impossible ? { id, error: 'impossible' } : { id, exact: true },
      );
      expect(
        frontier.filter(([x, y, p]) => Math.abs(answers[i].probabilities[y][x] - p) > 1e-9),
      ).toEqual([]);
    }
  });
});

it('echoes an id of 64 bits exactly', () => {
  const input =
    '{"id":9007199254740993,"mines":1,"rows":["1*","**"]}\n{"id":[1e3,18446744073709551615]}\n';
  const { stdout } = runCommand(['analyze', '-', '--json'], { input });
  expect(stdout).toMatch(
    /^{"id":9007199254740993,"\w.*\n{"id":\[1000,18446744073709551615],"error"/,
  );
});
