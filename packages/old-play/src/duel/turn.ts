import { boardAfter, totalClicks, type GameRecord } from '@minesweeper/core';
import { counted, timeText } from '../wording/figures.ts';

/** What a duel needs to know of a game that is over. */
export interface Turn {
  /** The share of the safe cells that were opened, which is 1 for a win. */
  readonly cleared: number;
  readonly timeMs: number;
  readonly clicks: number;
}

export function turnOf(game: GameRecord): Turn {
  const cleared = boardAfter(game).view.openCount / (game.width * game.height - game.mineCount);
  return { cleared, timeMs: game.timeMs, clicks: totalClicks(game.clicks) };
}

/** Positive when `a` is better: the share cleared decides, and between wins time and then clicks. */
export function compareTurns(a: Turn, b: Turn): number {
  if (a.cleared < 1 || b.cleared < 1) return a.cleared - b.cleared;
  return b.timeMs - a.timeMs || b.clicks - a.clicks;
}

export function turnSummary({ cleared, timeMs, clicks }: Turn): string {
  return cleared < 1
    ? `lost, ${Math.floor(cleared * 100)}% cleared`
    : `won, ${timeText(timeMs)}, ${counted(clicks, 'click')}`;
}
