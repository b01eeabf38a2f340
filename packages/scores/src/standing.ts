import { isOneClickBoard, specOf, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/standing';
import { clicks } from '@minesweeper/messages/units';
import { dailyShareLine, dailyStreak } from './daily.ts';
import { totalsOf, type Summary } from './summary.ts';
import { boardKey, MEASURES, type BoardTotals, type Measure } from './totals.ts';
import { setTitle, timeText } from './wording.ts';

/**
 * The ranks to tell a player of, for a game that has just joined the history. The tables are
 * shared, so the summary is that of `everyone`.
 */
export function standingOf(everyone: Summary, record: GameRecord): Message[] {
  const { id, continues } = record;
  if (continues) return [];
  const entry = everyone.recent.find((one) => one.id === id);
  if (entry?.outcome === 'won' && entry.origin === 'random' && isOneClickBoard(entry))
    return [text.oneClick()];
  const board = totalsOf(everyone).boards[boardKey({ ...record, spec: specOf(record) })];
  return board ? MEASURES.flatMap((by) => rankOf(board, by, id) ?? []) : [];
}

/** Whether a game that has just joined a player's history beat an earlier one to the top of a table. */
export function isPersonalBest(summary: Summary, record: GameRecord): boolean {
  const board = totalsOf(summary).boards[boardKey({ ...record, spec: specOf(record) })];
  const tables = board ? MEASURES.map((by) => board.tables[by]) : [];
  return tables.some((table) => table.length > 1 && table[0].id === record.id);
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
