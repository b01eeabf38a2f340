// What the community's own readers need of the replays that are written here.
import { LEVELS } from '@minesweeper/core';
import { expect, test } from 'vitest';
import { playOf, utf8 } from '../../test/arbitraries.ts';
import { playedGame } from '../../test/games.ts';
import { decodeText, eachInFile, readReplay, readStats } from '../index.ts';
import { writeRecord } from '../replays/record.ts';
import { convert } from './convert.ts';

const game = playedGame(LEVELS.beginner, 'others', { pathSteps: 1 });
const BOARD = 'Width: 4\nHeight: 3\nBoard:\n*000\n0000\n000*\n';
const click = (seconds, button, x, y) =>
  `${seconds} ${button}c (${x} ${y})\n${seconds} ${button}r (${x} ${y})\n`;
const LEFT_CHORD = `SuperClick: On\nSquareSize: 64\n${BOARD}${click(0, 'l', 96, 96)}${click(0.5, 'r', 32, 32)}${click(1, 'l', 97, 99)}`;

test('a left click that chorded is read as a chord, and written with both buttons at 16 pixels a cell', () => {
  const { record } = readReplay(LEFT_CHORD);
  expect(record).toMatchObject({ outcome: 'won', clicks: { left: 1, right: 1, double: 1 } });
  const steps = record.pointer!.steps.filter(([timeMs, kind]) => timeMs < 1000 || kind[0] === 'l');
  const { bytes, losses } = convert(
    { record: { ...record, pointer: { ...record.pointer!, steps } } },
    'rawvf',
  );
  expect(losses).toEqual([]);
  expect(decodeText(bytes)).toMatch(/SquareSize: 16\n[^]*1.000 rc 2 2 \(24 24\)\n1.000 lr 2 2/);
  expect(playOf(readReplay(bytes).record)).toEqual(playOf(record));
});

test('EVF begins with a movement where the game began with the middle button', () => {
  const { record } = readReplay(BOARD + click(0, 'm', 24, 24) + click(1, 'l', 56, 8));
  const kinds = readReplay(convert({ record }, 'evf').bytes).record.pointer!.steps.map(
    (step) => step[1],
  );
  expect(kinds).toEqual(['mv', 'mc', 'mr', 'lc', 'lr']);
});

test.each(['evf', 'rawvf'] as const)(
  'an assisted game never passes for a clean one in %s',
  (target) => {
    const through = (assists) =>
      readReplay(convert({ record: { ...game, assists } }, target).bytes).record.assists;
    for (const assist of ['hint', 'undo', 'odds', 'review', 'bot'])
      expect(through([assist])).toEqual(['undo']);
    expect([through([]), through(['retry']), through(['code'])]).toEqual([
      [],
      ['retry'],
      ['retry'],
    ]);
    expect(readReplay(`Mode: Cheat (hinted)\n${BOARD}`).record.assists).toEqual(['hint']);
  },
);

test('a date with no zone goes to EVF as UTC, and that is said', () => {
  const { bytes, warning } = convert({ record: { ...game, date: '2022-10-18T20:15:35' } }, 'evf');
  expect(warning).toContain('taken as UTC');
  expect(readReplay(bytes).record.date).toBe('2022-10-18T20:15:35.000Z');
});

test('each game of a replay set or a history is read, up to where it is cut short', () => {
  const games = [game, playedGame(LEVELS.beginner, 'another')];
  const unit = (record) => {
    const { bytes } = convert({ record }, 'evf');
    return [...utf8('game\0'), 0, 0, bytes.length >> 8, bytes.length & 255, ...bytes, 7, 7];
  };
  const setOf = (records) => Uint8Array.from([0, 0, 2, ...records.flatMap(unit)]);
  const historyOf = (records) =>
    utf8(['{"format":"minesweeper-history","version":1}', ...records.map(writeRecord)].join('\n'));
  for (const fileOf of [setOf, historyOf]) {
    const timesIn = (bytes) => eachInFile(bytes, (part) => readStats(part).timeMs);
    expect(timesIn(fileOf(games)).map((job) => job())).toEqual(games.map(({ timeMs }) => timeMs));
    expect(readReplay(fileOf([game])).record.moves).toEqual(game.moves);
    expect(() => readReplay(fileOf(games))).toThrow('Import them');
    const [whole, cut] = timesIn(fileOf(games).slice(0, -9));
    expect(whole()).toBe(game.timeMs);
    expect(cut).toThrow(/cut short|not one whole/);
  }
});
