import { LEVELS, type GameRecord } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { describe, expect, it } from 'vitest';
import { game, games, playedGame } from '../../storage/test/games.ts';
import { entryOf } from './entry.ts';
import { chartsOf, scoresOf } from './index.ts';
import { dailyResult, standingOf } from './standing.ts';
import { summarize } from './summary.ts';

const standing = (...records: GameRecord[]) =>
  standingOf(summarize(records.map(entryOf)), records.at(-1)!).map(english);
const wasteful = { left: 9, right: 0, double: 0 };
const board = '2x2/1, first move safe';

it('announces a record with its rank, and the result that it beat', () => {
  expect(standing(game(0))).toEqual([
    `New record: #1 by time on ${board}.`,
    `New record: #1 by clicks on ${board}.`,
  ]);
  expect(standing(game(0), game(1, { timeMs: 4000, clicks: wasteful }))).toEqual([
    `New record: #1 by time on ${board} (was 5.00 s).`,
    `High score: #2 by clicks on ${board}.`,
  ]);
});

it('ranks a game among those of every player', () => {
  const [other, own] = [game(0, { timeMs: 1 }), game(1)];
  const everyone = summarize([own, other].map(entryOf));
  expect(english(standingOf(everyone, own)[0])).toBe(`High score: #2 by time on ${board}.`);
});

it.each<Partial<GameRecord>>([
  { outcome: 'lost' },
  { outcome: 'unfinished' },
  { assists: ['undo'] },
  { origin: 'seed' },
  { origin: 'board' },
  { origin: 'code' },
  { origin: 'retry' },
  { origin: 'imported' },
  { continues: 'game-0' },
  { timeMs: 99_000 },
])('announces nothing for %j', (changes) => {
  expect(standing(...games(10), game(10, { timeMs: 1, ...changes }))).toEqual([]);
});

it('counts a standard board that one click cleared as a win, and as no best time', async () => {
  const real = playedGame(0, true, LEVELS.small);
  const lucky: GameRecord = {
    ...playedGame(1, true, LEVELS.small),
    mines: Array.from({ length: 8 }, (_, x) => [x, 0]),
    moves: [{ action: 'open', x: 7, y: 7, timeMs: 0 }],
    clicks: { left: 1, right: 0, double: 0 },
    timeMs: 0,
  };
  expect(standing(real, lucky)).toEqual([expect.stringContaining('sets no record')]);
  const entries = [real, lucky].map(entryOf);
  const onlyReal = { rows: [{ entry: { id: real.id } }] };
  expect(scoresOf(summarize(entries))).toMatchObject({
    won: 2,
    streak: 2,
    boards: [{ tables: [onlyReal, onlyReal] }],
  });
  async function* entriesByDate() {
    yield entries;
  }
  const [{ personalBests }] = await chartsOf({ entriesByDate });
  expect(personalBests.points).toMatchObject([{ id: real.id }]);
});

describe('the daily board', () => {
  const daily = (date: string, changes: Partial<GameRecord> = {}) =>
    game(0, { id: date, origin: 'daily', daily: date, date: `${date}T23:00:00Z`, ...changes });
  const run = ['2027-12-30', '2027-12-31', '2028-01-01'].map((date) => daily(date));
  const resultOf = (...records: GameRecord[]) =>
    dailyResult(summarize(records.map(entryOf)), records.at(-1)!.daily!).map(english);

  it('gives the streak and a line to paste', () => {
    expect(resultOf(daily('2027-12-28'), ...run)).toEqual([
      'Your daily streak is 3 days. To share:',
      'Minesweeper daily 2028-01-01: won in 5.00 s, 3 clicks, streak 3',
    ]);
  });

  it.each<[Partial<GameRecord>, string]>([
    [{ outcome: 'lost' }, '33% of its 3BV in 5.00 s'],
    [{ assists: ['hint'] }, 'won in 5.00 s, 3 clicks, with help'],
  ])('ends the streak on %j', (changes, result) => {
    expect(resultOf(...run, daily('2028-01-02', changes))).toEqual([
      'A daily streak can begin tomorrow. To share:',
      `Minesweeper daily 2028-01-02: ${result}`,
    ]);
  });

  it('gives the result of any day that was tried, with the streak of that day', () => {
    const summary = summarize(run.map(entryOf));
    expect(english(dailyResult(summary, '2027-12-31')[1])).toMatch(/2027-12-31: .*streak 2$/);
    expect(dailyResult(summary, '2028-01-02')).toEqual([]);
  });

  it('says nothing of a second try', () => {
    expect(standing(...run, daily('2028-01-01', { id: 'second' }))).toEqual([]);
  });

  it('keeps a streak alive until a whole day is missed', () => {
    const on = (moment: string) =>
      scoresOf(summarize(run.map(entryOf)), { now: new Date(moment) }).daily;
    expect(on('2028-01-02T23:59:59Z')).toMatchObject({ streak: 3, shareLine: undefined });
    expect(on('2028-01-03T00:00:00Z')).toMatchObject({ streak: 0, bestStreak: 3 });
  });
});
