import { counted, timeText } from '../wording/figures.ts';
import type { Totals } from './totals.ts';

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
export function dailyShareLine(dailies: Dailies, date: string): string {
  const { won, timeMs, clicks, assisted, percentCleared } = dailies[date];
  const result = won
    ? `won in ${timeText(timeMs)}, ${counted(clicks, 'click')}`
    : `${percentCleared}% of its 3BV in ${timeText(timeMs)}`;
  const streak = dailyStreak(dailies, date);
  const notes = [assisted && 'with help', streak > 0 && `streak ${streak}`].filter(Boolean);
  return `Minesweeper daily ${date}: ${[result, ...notes].join(', ')}`;
}

function isWon(dailies: Dailies, day: string): boolean {
  return day in dailies && dailies[day].won && !dailies[day].assisted;
}

function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
}
