import { LEVELS, type GameRecord } from '@minesweeper/core';
import { expect, it } from 'vitest';
import { game, playedGame } from '../../../storage/test/games.ts';
import { entryOf, type Figure } from '../entry.ts';
import { chartLines } from '../text/index.ts';
import { chartsOf } from './charts.ts';

function chartsFor(records: GameRecord[], trend?: Figure) {
  async function* entriesByDate() {
    yield records.map(entryOf);
  }
  return chartsOf({ entriesByDate }, { trend });
}

it('agrees with searching the wins themselves', async () => {
  const records = Array.from({ length: 130 }, (_, n) => playedGame(n, true, LEVELS.beginner))
    .filter(({ moves }) => moves.length > 1)
    .slice(0, 120);
  const wins = records.map(entryOf);
  const [{ personalBests, bestByBbbv, trend }] = await chartsFor(records, 'clicks');
  const bests = wins.filter((win, i) =>
    wins.slice(0, i).every(({ timeMs }) => timeMs > win.timeMs),
  );
  expect(personalBests.points).toMatchObject(
    bests.map(({ id, at, timeMs }) => ({ id, x: at, y: timeMs })),
  );
  const values = [...new Set(wins.map(({ bbbv }) => bbbv))].sort((a, b) => a - b);
  const bestAt = (x: number) =>
    Math.min(...wins.filter(({ bbbv }) => bbbv === x).map(({ timeMs }) => timeMs));
  expect(bestByBbbv.points).toMatchObject(values.map((x) => ({ x, y: bestAt(x) })));
  expect(trend?.points.map(({ y }) => y)).toEqual(
    Array.from({ length: 60 }, (_, i) => (wins[2 * i].clicks + wins[2 * i + 1].clicks) / 2),
  );
});

it('charts replays with the games played here, and leaves out wins that show no skill', async () => {
  const [board, ...others] = await chartsFor(
    [
      game(0, { origin: 'imported', date: undefined }),
      game(1, { timeMs: 4000 }),
      game(2, { timeMs: 1, assists: ['hint'] }),
      game(3, { timeMs: 1, origin: 'seed' }),
    ],
    'stnb',
  );
  expect(others).toEqual([]);
  expect(board).toMatchObject({
    wins: 2,
    trend: undefined,
    personalBests: { x: 'wins', points: [{ y: 5000 }, { y: 4000 }] },
  });
});

it('draws a chart as text, with the ends of both axes', async () => {
  const days = [
    ['2026-01-01', 12_000],
    ['2026-01-11', 8000],
    ['2026-01-31', 5000],
  ] as const;
  const charts = await chartsFor(days.map(([date, timeMs], n) => game(n, { date, timeMs })));
  expect(
    chartLines(charts, { width: 42, ascii: true })
      .slice(0, 13)
      .map(({ text }) => text),
  ).toEqual([
    '2x2/1',
    '  Personal bests',
    '  3 personal bests, from 12.00 s to 5.00 s.',
    '  12.00 s |*',
    '          |',
    '          |',
    '          |',
    '          |          *',
    '          |',
    '          |',
    '   5.00 s |                              *',
    '          +-------------------------------',
    '           2026-01-01           2026-01-31',
  ]);
});
