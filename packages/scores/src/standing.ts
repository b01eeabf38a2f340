import { specOf, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/standing';
import { clicks } from '@minesweeper/messages/units';
import { dailyShareLine, dailyStreak } from './daily.ts';
import { totalsOf, type Summary } from './summary.ts';
import { boardKey, MEASURES, type BoardTotals, type Measure } from './totals.ts';
import { setTitle, timeText } from './wording.ts';

/**
 * What to tell a player about a game that has just joined the history: its ranks, and after a
 * daily's first try the `dailyResult`. The tables are shared, so ranks come from `everyone`.
 */
export function standingOf(
  summary: Summary,
  record: GameRecord,
  everyone: Summary = summary,
): Message[] {
  const { id, daily, continues } = record;
  if (continues) return [];
  const board = totalsOf(everyone).boards[boardKey({ ...record, spec: specOf(record) })];
  const ranks = board ? MEASURES.flatMap((by) => rankOf(board, by, id) ?? []) : [];
  const isFirstTry = daily !== undefined && totalsOf(summary).dailies[daily]?.id === id;
  return isFirstTry ? [...ranks, ...dailyResult(summary, daily)] : ranks;
}

/** The streak, and then the line to share. Both are missing for a day that was not tried. */
export function dailyResult(summary: Summary, date: string): Message[] {
  const { dailies } = totalsOf(summary);
  if (!(date in dailies)) return [];
  return [text.dailyStreak({ days: dailyStreak(dailies, date) }), dailyShareLine(dailies, date)];
}

function rankOf(totals: BoardTotals, by: Measure, id: string): Message | undefined {
  const table = totals.tables[by];
  const rank = table.findIndex((entry) => entry.id === id) + 1;
  if (rank === 0) return undefined;
  const board = setTitle(totals);
  if (rank > 1) return text.highScore({ rank, by, board });
  if (table.length === 1) return text.firstRecord({ by, board });
  const was = by === 'time' ? timeText(table[1].timeMs) : clicks({ count: table[1].clicks });
  return text.newRecord({ by, board, was });
}
