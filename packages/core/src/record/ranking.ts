import { totalClicks } from '../input/clicks.ts';
import type { BoardView } from '../game/board-view.ts';
import { boardAfter, type GameRecord } from './game-record.ts';

/** What duels and races need to know of a game that is over. */
export interface Performance {
  /** The share of the safe cells that were opened, which is 1 for a win. */
  readonly cleared: number;
  readonly timeMs: number;
  readonly clicks: number;
}

export function shareCleared({ width, height, mineCount, openCount }: BoardView): number {
  return openCount / (width * height - mineCount);
}

export function performanceOf(record: GameRecord): Performance {
  const cleared = shareCleared(boardAfter(record).view);
  return { cleared, timeMs: record.timeMs, clicks: totalClicks(record.clicks) };
}

/** Positive when `a` is better: the share cleared decides, and between wins time and then clicks. */
export function comparePerformances(a: Performance, b: Performance): number {
  if (a.cleared < 1 || b.cleared < 1) return a.cleared - b.cleared;
  return b.timeMs - a.timeMs || b.clicks - a.clicks;
}
