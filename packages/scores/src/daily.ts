import { listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/standing';
import * as units from '@minesweeper/messages/units';
import type { Totals } from './totals.ts';
import { timeText } from './wording.ts';

type Dailies = Totals['dailies'];

const DAY_MS = 24 * 60 * 60 * 1000;

/** Days in a row, up to `date`, whose board was won at the first try and without help. */
export function dailyStreak(dailies: Dailies, date: string): number {
  // A board that is yet to be tried has not broken anything.
  let day = date in dailies ? date : dayBefore(date);
  let streak = 0;
  for (; isWon(dailies, day); day = dayBefore(day)) streak++;
  return streak;
}

export function bestDailyStreak(dailies: Dailies): number {
  const streaks = new Map<string, number>();
  for (const day of Object.keys(dailies).sort()) {
    if (isWon(dailies, day)) streaks.set(day, (streaks.get(dayBefore(day)) ?? 0) + 1);
  }
  return Math.max(0, ...streaks.values());
}

/** The result of a day that was tried. It names no cell and no figure of the layout. */
export function dailyShareLine(dailies: Dailies, date: string): Message {
  const { won, timeMs, clicks, assisted, percentCleared } = dailies[date];
  const time = timeText(timeMs);
  const days = dailyStreak(dailies, date);
  const parts = [
    won
      ? text.shareWon({ time, clicks: units.clicks({ count: clicks }) })
      : text.shareLost({ percent: percentCleared, time }),
    ...(assisted ? [text.shareAssisted()] : []),
    ...(days > 0 ? [text.shareStreak({ days })] : []),
  ];
  return text.share({ date, result: listOf(parts, 'comma') });
}

function isWon(dailies: Dailies, day: string): boolean {
  return day in dailies && dailies[day].won && !dailies[day].assisted;
}

function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
}
