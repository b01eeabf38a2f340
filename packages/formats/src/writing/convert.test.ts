import { boardAfter, Grid, LEVELS } from '@minesweeper/core';
import { drawGrid } from '@minesweeper/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyGame, anyGrid, drawn, playOf, SEEDED, utf8 } from '../../test/arbitraries.ts';
import { playedGame } from '../../test/games.ts';
import { decodeText, readBoard, readPosition, readReplay } from '../index.ts';
import { convert, convertFile } from './convert.ts';

const game = playedGame(LEVELS.beginner, 'convert', { pathSteps: 2 });
const movements = ({ pointer }) => pointer.steps.filter(([, kind]) => kind === 'mv');

test.each(['mbf', 'abf', 'hex', 'mine', 'tatham', 'pttacg', 'code', 'text'] as const)(
  'any board comes back from %s',
  (target) => {
    fc.assert(
      fc.property(anyGrid, (grid) => {
        const { bytes, losses } = convert({ layout: { grid } }, target);
        expect(drawn(readBoard(bytes).grid)).toEqual(drawn(grid));
        expect(losses).toEqual([]);
      }),
      SEEDED,
    );
  },
);

test.each(['mine', 'position', 'text'] as const)('any position comes back from %s', (target) => {
  fc.assert(
    fc.property(anyGame(0), (record) => {
      const position = boardAfter(record).view.toPosition();
      expect(readPosition(convert({ position }, target).bytes)).toEqual(position);
    }),
    SEEDED,
  );
});

describe.each(['evf', 'rawvf'] as const)('%s', (target) => {
  const through = (record) => {
    const { bytes, losses } = convert({ record }, target);
    return { record: readReplay(bytes).record, losses };
  };

  test.each([0, 2])('any game with %d movements a click comes back', (pathSteps) => {
    const details = { player: 'Zoë 甲', date: '2027-01-31T10:00:00.123Z' };
    fc.assert(
      fc.property(anyGame(pathSteps), (played) => {
        const { record, losses } = through({ ...played, ...details });
        expect(record).toMatchObject({ ...playOf(played), ...details });
        expect(losses).toEqual([]);
        // EVF gives a game with no events one movement, since it cannot be empty.
        if (pathSteps && played.pointer!.steps.length)
          expect(movements(record)).toEqual(movements(played));
      }),
      SEEDED,
    );
  });

  test('a track that does not give the moves keeps its path and gets new clicks', () => {
    const pointer = { ...game.pointer, steps: movements(game) };
    const { record, losses } = through({ ...game, pointer });
    expect(playOf(record)).toEqual(playOf(game));
    expect(movements(record)).toEqual(expect.arrayContaining(pointer.steps));
    expect(losses).toEqual([expect.stringContaining('button presses')]);
  });

  test('a track in fractions of pixels is rescaled', () => {
    const steps = game.pointer!.steps.map(([t, kind, px, py]) => [
      t,
      kind,
      px * 2.25 + 0.5,
      py * 2.25,
    ]);
    const pointer = { cellSize: 36.001, questionMarks: false, steps };
    expect(through({ ...game, pointer })).toMatchObject({ record: playOf(game), losses: [] });
  });

  test('a name cannot break out of its field', () => {
    expect(playOf(through({ ...game, player: 'a\0b\nBoard:\n*' }).record)).toEqual(playOf(game));
  });

  test('says when the click counts cannot be kept', () => {
    const { losses } = through({
      ...game,
      pointer: undefined,
      clicks: { left: 0, right: 0, double: 0 },
    });
    expect(losses).toEqual(['the exact click counts']);
  });

  test('refuses a game that cascading would change', () => {
    const moves = [0, 1].map((x) => ({ action: 'open', x, y: 0, timeMs: 0 }));
    const rules = { firstMove: 'any', cascade: false };
    const record = { ...game, mines: [[8, 8]], mineCount: 1, rules, moves, outcome: 'unfinished' };
    expect(() => through(record)).toThrow('without cascade');
  });
});

test('question marks and Shift reach EVF as plain clicks', () => {
  const events = `0 lc (20 8)\n0 lr (20 8)\n${'1 rc (40 8)\n1 rr (40 8)\n'.repeat(4)}2 sc (20 8)\n2 lr (20 8)\n`;
  const text = utf8(`Width: 3\nHeight: 2\nMines: 1\nMarks: On\nBoard:\n00*\n000\n${events}`);
  const { record } = readReplay(text);
  expect(record).toMatchObject({ outcome: 'won', clicks: { left: 1, right: 4, double: 1 } });
  expect(playOf(readReplay(convertFile(text, 'evf').bytes).record)).toEqual(playOf(record));
  expect(readReplay(convertFile(text, 'rawvf').bytes).record).toEqual(record);
});

test('writes the strings as other programs do', () => {
  const layout = { grid: drawGrid('m..', '..m'), start: { x: 2, y: 0 } };
  const written = (target) => decodeText(convert({ layout }, target).bytes);
  expect(written('hex')).toBe('03 02 00 02 00 00 02 01\n');
  expect(written('pttacg')).toBe('?b=32&m=gg\n');
  expect(written('mine')).toBe('3x2x2\n?H1\nHH?\n');
  expect(written('tatham')).toMatch(/^3x2:2,0,m[\da-f]{2}\n$/);
});

test('says what a target cannot hold', () => {
  const layout = {
    grid: drawGrid('m.', '..'),
    start: { x: 1, y: 1 },
    challenge: { timeMs: 1, clicks: 1 },
  };
  expect(convert({ layout }, 'code').warning).toBeUndefined();
  expect(convert({ layout }, 'mbf').warning).toBe(
    'Converted, but MBF cannot hold the start cell or the time and clicks to beat.',
  );
  expect(convert({ record: { ...game, player: 'Ann' } }, 'pttacg').losses).toEqual([
    'the moves and times',
    'the mouse path',
    "the player's name",
  ]);
  expect(convert({ record: { ...game, assists: ['hint'] } }, 'evf').losses).toEqual([
    'the assists taken',
  ]);
});

test('refuses what a target cannot hold at all', () => {
  const wide = { grid: Grid.fromIndices(256, 2, [0]) };
  expect(() => convert({ layout: wide }, 'mbf')).toThrow('sides of up to 255');
  expect(() => convert({ layout: wide }, 'rawvf')).toThrow('a board, not a game');
  expect(() => convertFile(utf8('2x2/1\n1*\n**'), 'code')).toThrow('where the mines are');
});
