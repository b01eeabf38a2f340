// Whatever the product prints of a position, it reads back the same.
import { examine } from '@minesweeper/coach';
import { Board, Command, RandomGridGenerator, seededRandom } from '@minesweeper/core';
import { readPosition } from '@minesweeper/formats';
import { jsonLines, runCommand } from '@minesweeper/testing';
import { expect, test } from 'vitest';
import { reportLines } from '../src/analyze/report.ts';
import { printStrips } from '../src/shell/fitting.ts';

function positionOf(seed: number) {
  const random = seededRandom(`read back ${seed}`);
  const [width, height] = [2 + random(seed % 4 ? 12 : 70), 2 + random(12)];
  const grid = new RandomGridGenerator(
    { width, height, mines: Math.ceil((width * height) / 8) },
    seed,
  ).next();
  const board = new Board(grid, { cascade: seed % 5 > 0 });
  for (let moves = random(30); moves > 0; moves--) {
    const [x, y] = [random(width), random(height)];
    board.apply(grid.isMine(x, y) || random(9) === 0 ? Command.flag(x, y) : Command.open(x, y));
  }
  return { position: board.view.toPosition(), left: board.view.minesLeft };
}

test('a position and its analysis, on a terminal of any width, in colour or not', () => {
  const withoutFlags = ({ rows, ...spec }) => ({
    ...spec,
    rows: rows.map((row) => row.replaceAll('F', '*')),
  });
  for (let seed = 0; seed < 300; seed++) {
    const { position, left } = positionOf(seed);
    const columns = [undefined, 20, 56, 80][(seed >> 2) % 4];
    const strips = printStrips(position, (x, y) => position.rows[y][x], 1, columns);
    expect(readPosition([`Mines left ${left}`, ...strips].join('\n')), `${seed}`).toEqual(position);
    const report = reportLines(position, examine(position), {
      colour: seed % 2 === 0,
      columns,
    }).join('\n');
    expect(withoutFlags(readPosition(report)), report).toEqual(withoutFlags(position));
  }
});

test('a transcript gives its last board, though odds cover a flag in it', () => {
  const analysis = (moves) => {
    const { stdout } = runCommand(['--preset', 'beginner', '--seed', 'demo'], { input: moves });
    return jsonLines(runCommand(['analyze', '-', '--json'], { input: stdout }).stdout)[0]
      .probabilities;
  };
  expect(analysis('d4\nodds\nf a9\nb6\n')).toEqual(analysis('d4\nf a9\nb6\n'));
  expect(analysis('d4\nodds\nf a9\nb6\n')).not.toEqual(analysis('d4\n'));
});

test('a text that could be either names the flag that chooses, and the reading is told', () => {
  const analyze = (...flags) =>
    runCommand(['analyze', '-', ...flags], { input: '.2xx\n.3xx\n.2xx\n' });
  expect(analyze()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/--as board .* --as position/),
  });
  expect(analyze('--mines', '4')).toMatchObject({
    stdout: expect.stringContaining('C1, C2 and C3'),
    stderr: expect.stringContaining('"x" for a hidden cell'),
  });
  expect(analyze('--as', 'board').stdout).toContain('4x3/6');
  expect(analyze('--as', 'poem').status).toBe(2);
});

test('a picture has a number for each open cell, and odds and a hint only if asked', () => {
  const picture = (...flags) =>
    runCommand(['picture', '-', ...flags], { input: '4x3/3\n****\n****\n1111' }).stdout;
  expect(picture()).toMatch(
    /^<svg xmlns[^]*font-weight="bold">(<text[^>]*>1<\/text>){4}<\/g>[^]*<\/svg>\n$/,
  );
  expect(picture()).not.toMatch(/%|dasharray/);
  expect(picture('--odds').match(/\d+%/g)?.join(' ')).toBe('25% 25% 25% 25% 100% 0% 0% 100%');
  expect(picture('--hint')).toContain('dasharray');
});
