import { MinesweeperError } from '@minesweeper/core';
import { notADay } from '@minesweeper/messages/scores-command';
import type { GameFilter } from './query.ts';
import { dayText } from './wording.ts';

/** Local midnight, since that is the calendar which the lists show. */
export function parseDay(typed: string): Date {
  const day = typed.normalize('NFKC').trim();
  if (dayText(`${day}T00:00`) === day && /^\d/.test(day)) return new Date(`${day}T00:00`);
  throw new MinesweeperError('bad-option', notADay({ text: typed }));
}

/** The games of these two days and of those in between. */
export function betweenDays(first?: Date, last?: Date): Pick<GameFilter, 'from' | 'before'> {
  return { from: first?.getTime(), before: last && new Date(last).setDate(last.getDate() + 1) };
}
