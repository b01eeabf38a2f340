import { specOf, type GameRecord } from '@minesweeper/core';
import { counted, timeText } from '../wording/figures.ts';
import { dailyShareLine, dailyStreak } from './daily.ts';
import type { Entry } from './entry.ts';
import { setTitle } from './screen/titles.ts';
import { totalsOf, type Summary } from './summary.ts';
import { boardKey, MEASURES, type BoardTotals, type Measure, type Totals } from './totals.ts';

/** What to tell a player about a game that has just joined the history. */
export function standingOf(summary: Summary, record: GameRecord): string[] {
  if (record.continues) return [];
  const totals = totalsOf(summary);
  const board = totals.boards[boardKey({ ...record, spec: specOf(record) })];
  const ranks = board ? MEASURES.flatMap((by) => rankText(board, by, record.id) ?? []) : [];
  return [...ranks, ...dailyLines(totals, record)];
}

function rankText(board: BoardTotals, by: Measure, id: string): string | undefined {
  const table = board.tables[by];
  const rank = table.findIndex((entry) => entry.id === id) + 1;
  if (rank === 0) return undefined;
  const place = `#${rank} by ${by} on ${setTitle(board)}`;
  if (rank > 1) return `High score: ${place}.`;
  const result = (entry: Entry): string =>
    by === 'time' ? timeText(entry.timeMs) : counted(entry.clicks, 'click');
  return `New record: ${place}${table.length > 1 ? ` (was ${result(table[1])})` : ''}.`;
}

function dailyLines({ dailies }: Totals, { id, daily }: GameRecord): string[] {
  if (daily === undefined || dailies[daily]?.id !== id) return [];
  const streak = dailyStreak(dailies, daily);
  return [
    streak > 0
      ? `Your daily streak is ${counted(streak, 'day')}. To share:`
      : 'A daily streak can begin tomorrow. To share:',
    dailyShareLine(dailies, daily),
  ];
}
