import { totalClicks, type GameRecord } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { game, games, minute } from '../../storage/test/games.ts';
import { entryOf } from './entry.ts';
import { scoresOf } from './index.ts';
import { extended, hasTriedDaily, summarize } from './summary.ts';

const summaryOf = (records: GameRecord[]) => summarize(records.map(entryOf));

const histories = fc
  .array(
    fc.record({
      outcome: fc.constantFrom('won', 'won', 'won', 'lost', 'unfinished'),
      origin: fc.constantFrom('random', 'random', 'random', 'seed', 'code', 'duel', 'imported'),
      assists: fc.constantFrom([], [], [], ['hint']),
      continues: fc.constantFrom(undefined, undefined, undefined, 'game-0'),
      timeMs: fc.integer({ min: 0, max: 20 }),
      clicks: fc.record({ left: fc.constant(3), right: fc.nat(5), double: fc.nat(1) }),
    }),
    { maxLength: 120, size: 'max' },
  )
  .map((list) => list.map((changes, n) => game(n, changes as Partial<GameRecord>)));

it('agrees with counting and sorting the records themselves', () => {
  const agrees = (records: GameRecord[]) => {
    const scores = scoresOf(summaryOf(records.toReversed()));
    const counted = records.filter(({ continues }) => !continues);
    const marks = counted
      .filter(({ origin }) => origin !== 'imported')
      .map(({ outcome, assists }) => (outcome !== 'won' ? ' ' : assists.length ? '' : 'w'));
    const streaks = marks
      .join('')
      .split(' ')
      .map((run) => run.length);
    const [won, lost, givenUp] = ['won', 'lost', 'unfinished'].map(
      (wanted) =>
        counted.filter(({ origin, outcome }) => origin !== 'imported' && outcome === wanted).length,
    );
    expect(scores).toMatchObject({
      all: {
        played: counted.length,
        won: counted.filter(({ outcome }) => outcome === 'won').length,
      },
      won,
      lost,
      givenUp,
      winRate: won / (won + lost) || 0,
      imported: counted.length - marks.length,
      streak: streaks.at(-1),
      bestStreak: Math.max(...streaks),
    });

    const ranked = counted.filter(
      ({ outcome, origin, assists }) => outcome === 'won' && origin === 'random' && !assists.length,
    );
    const top = (cost: (timeMs: number, clicks: number) => number) =>
      ranked
        .toSorted(
          (a, b) => cost(a.timeMs, totalClicks(a.clicks)) - cost(b.timeMs, totalClicks(b.clicks)),
        )
        .slice(0, 10)
        .map(({ id }) => id);
    const tables = scores.boards.flatMap(({ tables }) => tables);
    expect(tables.map(({ rows }) => rows.map(({ entry }) => entry.id))).toEqual(
      ranked.length
        ? [top((ms, clicks) => ms * 100 + clicks), top((ms, clicks) => clicks * 100 + ms)]
        : [],
    );
  };
  fc.assert(fc.property(histories, agrees), { seed: 1, numRuns: 60 });
});

it('extends to exactly what a rebuild gives, or declines', () => {
  let extensions = 0;
  const matches = (records: GameRecord[], cut: number, late: number) => {
    const early = records.slice(0, cut).filter((_, i) => i !== cut - late);
    // What comes next overlaps what is there.
    const next = records.slice(Math.max(0, cut - late - 1));
    const summary = extended(summaryOf(early), next.map(entryOf));
    if (summary) expect(summary).toEqual(summaryOf(records));
    extensions += Number(summary !== undefined);
  };
  fc.assert(fc.property(histories, fc.nat(100), fc.nat(30), matches), { seed: 2, numRuns: 100 });
  expect(extensions).toBeGreaterThan(50);
});

it('keeps each board and rule set apart', () => {
  const rules = { firstMove: 'opening', cascade: true } as const;
  const variants = [
    {},
    { firstMove: 'any' },
    { cascade: false },
    { noGuess: true },
    { noGuess: true, grade: 'hard' },
  ];
  const records = variants.map((changes, n) =>
    game(n, { rules: { ...rules, ...changes } as never }),
  );
  const { boards } = scoresOf(summaryOf([...records, game(9, { origin: 'imported' })]));
  expect(boards.map(({ title, tables }) => [english(title), tables.length])).toEqual([
    ['2x2/1, no-guess hard', 2],
    ['2x2/1, no-guess', 2],
    ['2x2/1, no cascade', 2],
    ['2x2/1, first move any', 2],
    ['2x2/1', 2],
    ['2x2/1, imported', 0],
  ]);
});

it('orders games by the moment and not by how its date is written', () => {
  const dates = [
    '2027-01-01T12:30:00Z',
    '2027-01-01T20:00:00+09:00',
    '2026-12-30T12:10:00',
    undefined,
  ];
  const { recent } = summaryOf(dates.map((date, n) => game(n, { date })));
  expect(recent.map(({ id }) => id)).toEqual(['game-3', 'game-2', 'game-1', 'game-0']);
});

it('holds the progress of any number of wins in a few even stretches', () => {
  const summary = summaryOf(games(1000));
  const { points } = scoresOf(summary).boards[0].progress!;
  expect(points.map(({ wins }) => wins)).toEqual([...Array(31).fill(32), 8]);
  expect(points[0]).toMatchObject({ timeMs: 9000 - 15.5, bestMs: 9000 - 31 });
  expect(JSON.stringify(summary).length).toBeLessThan(40_000);
});

it('counts the earliest try at a daily board', () => {
  const daily = { origin: 'daily', daily: '2027-01-01' } as const;
  const summary = summaryOf([game(2, daily), game(1, { ...daily, outcome: 'unfinished' })]);
  expect([hasTriedDaily(summary, '2027-01-01'), hasTriedDaily(summary, '2027-01-02')]).toEqual([
    true,
    false,
  ]);
  expect(scoresOf(summary, { now: new Date(minute(3)) }).daily).toMatchObject({
    played: 1,
    won: 0,
  });
});

it('leaves the win rate, the streak and the chart alone when a daily board is practised', () => {
  const practice = [game(3, { origin: 'daily', outcome: 'lost' }), game(4, { origin: 'daily' })];
  const [before, after] = [games(3), [...games(3), ...practice]].map((records) =>
    scoresOf(summaryOf(records)),
  );
  expect(after).toMatchObject({ winRate: 1, streak: 3, practice: { played: 2, won: 1 } });
  expect(after.boards[0].progress).toEqual(before.boards[0].progress);
});
