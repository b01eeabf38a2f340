import { bbbvPerSecond } from '@minesweeper/core';
import { counted, timeText } from '../../wording/figures.ts';
import type { Stretch } from '../progress.ts';
import { dayText } from './titles.ts';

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
  readonly text: string;
}

const BARS = '▁▂▃▄▅▆▇█';
const ASCII_BARS = '_.-=+*#@';

export function chartOf(stretches: readonly Stretch[]): ProgressChart | undefined {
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
  return { points, text: `Time over ${counted(wins, 'win')}: from ${first} to ${last}.` };
}

/** A character a point: the lower, the faster. */
export function sparkline({ points }: ProgressChart, ascii: boolean = false): string {
  const bars = ascii ? ASCII_BARS : BARS;
  const times = points.map(({ timeMs }) => timeMs);
  const least = Math.min(...times);
  const range = Math.max(...times) - least || 1;
  return times.map((ms) => bars[Math.round(((ms - least) / range) * (bars.length - 1))]).join('');
}
