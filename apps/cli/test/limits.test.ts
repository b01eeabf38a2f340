import { LEVELS, MAX_FILE_BYTES } from '@minesweeper/core';
import { jsonLines, runCommand } from '@minesweeper/testing';
import { expect, it } from 'vitest';

const capped = (line: string, input: string | Uint8Array = '') =>
  runCommand(line.split(' '), { input, env: { NODE_OPTIONS: '--max-old-space-size=384' } });

it.each([
  ['generate --size 2x2 --mines 1', 'generate --size 1x2 --mines 1', /from 2 to 1000/],
  ['generate --size 2x1000 --mines 1', 'generate --size 2x1001 --mines 1', /from 2 to 1000/],
  [
    'generate --size 1000x1000 --mines 999999',
    'generate --size 1000x1000 --mines 1000000',
    /1 to 999999 mines/,
  ],
  ['generate --mines 1', 'generate --mines 0', /1 to 80 mines/],
  [
    'generate --first-move opening --mines 72',
    'generate --first-move opening --mines 73',
    /room for 72/,
  ],
  [
    'arena --games 1 --size 1000x1000 --mines 9',
    'arena --games 1 --size 1001x1000 --mines 9',
    /from 2 to 1000/,
  ],
  ['play --size 100x100 --mines 9999', 'play --size 100x101 --mines 9999', /from 2 to 100\./],
  ['play --size 2x2 --mines 3', 'play --size 2x2 --mines 4', /1 to 3 mines/],
])('takes "%s" and refuses "%s"', (within, beyond, message) => {
  expect(capped(within, 'A1')).toMatchObject({ status: 0, stderr: '' });
  expect(capped(beyond)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('reads back and analyses the largest board, but will not play it', () => {
  const { stdout: board } = capped('generate --size 1000x1000 --mines 150000 --seed largest');
  expect(jsonLines(capped('stats - --json', board).stdout)).toMatchObject([
    { width: 1000, mineCount: 150_000 },
  ]);
  expect(jsonLines(capped('analyze - --json', board).stdout)).toMatchObject([{ exact: true }]);
  const [{ code }] = jsonLines(capped('generate --size 101x2 --mines 1 --json').stdout);
  expect(capped(`play --code ${code}`).stderr).toMatch(/from 2 to 100\./);
});

it.each(['stats', 'analyze'])('%s reads a file of 16 MB, and refuses one byte more', (command) => {
  const file = Buffer.alloc(MAX_FILE_BYTES + 1, '\n');
  file.write(capped('generate --preset expert --seed padded').stdout);
  expect(capped(`${command} - --json`, file.subarray(0, -1))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`${LEVELS.expert.height}`),
  });
  const { status, stdout, stderr } = capped(`${command} -`, file);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('16 MB')]);
});

it.each(
  [
    ['{}\n'.repeat(5_000_000), /last 1000 lines held no position/],
    [`[${'{},'.repeat(5_000_000)}{}]`, /more than 2100000 lists and objects/],
    [
      `{"mines":1,"rows":["1*","**"]}\n${'x'.repeat(50_000_000)}`,
      /Line 2 is longer than the limit/,
    ],
  ].map(([input, reason]) => ({ input, reason })),
)('analyze refuses a flood of JSON: $reason', ({ input, reason }) => {
  expect(capped('analyze - --json', input as string)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(reason),
  });
});

it('an id that nests without end fails its own line alone', () => {
  const line = (id) => `{"id":${id},"mines":1,"rows":["1*","**"]}\n`;
  const input = line('['.repeat(20_000) + ']'.repeat(20_000)) + line('"\\u009b"');
  const { stdout } = capped('analyze - --json', input);
  expect(jsonLines(stdout)).toMatchObject([{ error: 'bad-file' }, { id: '\x9b', exact: true }]);
  expect(stdout + capped('--preset \x1b[2J').stderr).not.toMatch(/[^\n -\ufffd]|\x9b/);
});
