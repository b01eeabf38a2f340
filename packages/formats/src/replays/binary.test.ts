import { MAX_FILE_BYTES } from '@minesweeper/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyGame, playOf, SEEDED } from '../../test/arbitraries.ts';
import {
  avfFile,
  evfFile,
  FOREIGN_FILES,
  mvfFile,
  pack,
  rmvFile,
} from '../../test/foreign-files.ts';
import { playedGame } from '../../test/games.ts';
import { readBoard, readPosition, readReplay, readStats, statsOf } from '../index.ts';

const game = playedGame({ width: 8, height: 8, mines: 10 }, 'binary', { pathSteps: 3 });
const withSteps = (steps, pointer = {}) => ({
  ...game,
  ...{ width: 3, height: 2, mineCount: 1, mines: [[2, 0]] },
  pointer: { cellSize: 16, questionMarks: false, ...pointer, steps },
});
const recordIn = (bytes) => readReplay(bytes).record;

// The oldest MVF holds 255 seconds, and RMV begins at the first open.
const games = anyGame(2).filter(
  ({ timeMs, pointer, outcome }) =>
    timeMs < 255_000 && outcome !== 'unfinished' && pointer!.steps[3][1] === 'lr',
);

describe.each(Object.entries(FOREIGN_FILES))('%s', (name, write) => {
  const format = name.split(' ')[0];

  test('gives back any game, with no extension to go by', () => {
    fc.assert(
      fc.property(games, (played) => {
        const replay = readReplay(write(played));
        expect(replay.format).toBe(format);
        expect(playOf(replay.record)).toEqual(playOf(played));
        expect(replay.record.origin).toBe('imported');
        expect(readStats(write(played), 'wrong.mbf')).toEqual(statsOf(replay));
      }),
      { ...SEEDED, numRuns: 15 },
    );
  });

  test('cut anywhere, it is refused by name or else loses nothing of the game', () => {
    const bytes = write(game);
    let refused = 0;
    for (let length = 1; length < bytes.length; length += length < 150 ? 1 : 7) {
      try {
        const { record } = readReplay(bytes.subarray(0, length), `game.${format}`);
        expect(playOf(record)).toEqual(playOf(game));
      } catch (error) {
        // The oldest MVF begins with a whole MBF board.
        expect(error.message).toMatch(new RegExp(`Cannot read the ${format}|holds a board`, 'i'));
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(150);
  });
});

test.each([
  ['AVF', (name) => avfFile(game, name), '2025-09-03T17:00:08'],
  ['EVF 3', (name) => evfFile(game, 3, { name }), '2023-11-14T22:13:20.000Z'],
  ['EVF 4', (name) => evfFile(game, 4, { name, extras: true }), '2023-11-14T22:13:20.000Z'],
  ['RMV', (name) => rmvFile(game, 1, name), '2023-11-14T22:13:20.000Z'],
  ['MVF 0.97', (name) => mvfFile(game, '5', name), '2008-01-26T00:40:32'],
  ['MVF 0.76', (name) => mvfFile(game, '0.76', name), undefined],
])('%s tells who played, in any encoding, and when', (_, write, date) => {
  expect(recordIn(write('Jürgen'))).toMatchObject({ player: 'Jürgen' });
  expect(recordIn(write(Buffer.from('王明'))).player).toBe('王明');
  expect(recordIn(write(Buffer.from('cdf5c3f7', 'hex'))).player).toBe('王明');
  expect(recordIn(write('Ann')).date).toBe(date);
});

test('question marks take a third right click, except in EVF', () => {
  const rightClick = [
    [0, 'rc', 40, 8],
    [0, 'rr', 40, 8],
  ];
  const open = [
    [0, 'lc', 20, 8],
    [0, 'lr', 20, 8],
  ];
  const marked = withSteps([...open, ...rightClick, ...rightClick, ...rightClick], {
    questionMarks: true,
  });
  const actions = (bytes) => recordIn(bytes).moves.map(({ action }) => action);
  for (const bytes of [
    avfFile(marked),
    rmvFile(marked, 2),
    mvfFile(marked, '6'),
    mvfFile(marked, '0.96'),
  ]) {
    expect(actions(bytes)).toEqual(['open', 'flag', 'unflag']);
    expect(recordIn(bytes).clicks.right).toBe(3);
  }
  expect(actions(evfFile(marked, 4))).toEqual(['open', 'flag', 'unflag', 'flag']);
});

test('flags from before the recording, large cells and the middle button', () => {
  const steps = [
    [0, 'pf', 60, 12],
    [0, 'lc', 36, 12],
    [0, 'lr', 36, 12],
    [500, 'mc', 36, 12],
    [700, 'mr', 36, 12],
  ];
  const large = withSteps(steps, { cellSize: 24 });
  for (const bytes of [rmvFile(large, 2), evfFile(large, 2), evfFile(large, 4, { extras: true })]) {
    const figures = { won: true, timeMs: 700, left: 1, right: 1, double: 1 };
    expect(readStats(bytes)).toMatchObject(figures);
  }
});

test('an AVF may start far to the right, and with a byte that looks like its first second', () => {
  for (const px of [256, 300, 600, 1500]) {
    const steps = ['lc', 'lr'].map((kind) => [0, kind, px, 8]);
    for (const first of [[], [[0, 'mv', px, 8]]]) {
      const wide = { ...withSteps([...first, ...steps]), width: 100 };
      expect(recordIn(avfFile(wide)).moves).toEqual([
        { action: 'open', x: px >> 4, y: 0, timeMs: 0 },
      ]);
    }
  }
});

test('the oldest MVF lacks the release that ended the game', () => {
  const { steps } = game.pointer!;
  const cut = {
    ...game,
    pointer: {
      ...game.pointer,
      steps: steps.slice(
        0,
        steps.findLastIndex(([, kind]) => kind === 'lr'),
      ),
    },
  };
  expect(playOf(recordIn(mvfFile(cut, '0.96')))).toEqual(playOf(game));
});

test('a replay serves as a board, from its first open, and as its last position', () => {
  const bytes = evfFile(withSteps(['lc', 'lr'].map((kind) => [0, kind, 1, 20])), 4);
  expect(readBoard(bytes).start).toEqual({ x: 0, y: 1 });
  expect(readPosition(bytes).rows).toEqual(['01*', '01*']);
});

test('a known board counts as a retry, and recursive chording as another game', () => {
  expect(recordIn(evfFile(game, 4, { mode: 1 })).assists).toEqual(['retry']);
  expect(() => recordIn(evfFile(game, 4, { mode: 11 }))).toThrow('recursive');
});

test.each([
  [pack(), 'a.avf', 'empty'],
  [new Uint8Array(MAX_FILE_BYTES + 1), 'a.avf', 'limit of 16 MB'],
  [pack('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), 'a.png', 'not a replay'],
  [pack('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), 'a.avf', 'AVF replay. Its header'],
  [pack('Dear diary'), 'a.rmv', 'RMV replay. It does not start'],
  [pack(5, evfFile(game, 4).subarray(1)), 'a.evf', 'version 5'],
  [pack('*rmv', 0, 3), 'a', 'version 3'],
  [rmvFile(game, 1).subarray(0, 200), 'a.avf', 'RMV replay. It is cut short in its mouse events'],
  [avfFile(game).subarray(0, 200), 'a', 'AVF replay. It is cut short in its mouse events'],
  [evfFile(game, 4).subarray(0, 200), 'a', 'EVF replay. It is cut short in its mouse events'],
  [mvfFile(game, '5').subarray(0, 200), 'a', 'MVF replay. It is cut short in its mouse events'],
  [evfFile({ ...game, mineCount: 9 }, 4), 'a', 'states 9 mines'],
  [evfFile(withSteps([], { cellSize: 0 }), 4), 'a', 'cell size'],
])('bad file %# is told what is wrong', (bytes, name, reason) => {
  expect(() => readReplay(bytes, name)).toThrow(reason);
});
