import { bbbvPerSecond } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/scores';
import type { Stretch } from '../progress.ts';
import { dayText, timeText } from '../wording.ts';

/** One win, or the mean of several in a row. */
export interface ProgressPoint {
  readonly day: string;
  readonly wins: number;
  readonly timeMs: number;
  readonly bestMs: number;
  readonly bbbvPerSecond: number;
}

export interface ProgressChart {
  /** Oldest first; at least two. */
  readonly points: readonly ProgressPoint[];
  /** What the chart shows, in words. */
  readonly text: Message;
}

export function progressChartOf(stretches: readonly Stretch[]): ProgressChart | undefined {
  if (stretches.length < 2) return undefined;
  const points = stretches.map(({ date, wins, timeMs, bestMs, bbbv }) => ({
    day: dayText(date),
    wins,
    timeMs: timeMs / wins,
    bestMs,
    bbbvPerSecond: bbbvPerSecond(bbbv, timeMs),
  }));
  const wins = points.reduce((sum, point) => sum + point.wins, 0);
  const [first, last] = [points[0], points[points.length - 1]].map(({ timeMs }) =>
    timeText(timeMs),
  );
  return { points, text: text.progress({ wins, first, last }) };
}
