import type { GameRecord } from '@minesweeper/core';
import type { Summary } from './summary.ts';

/** What to tell a player about a game that has just joined the history. */
export function standingOf(summary: Summary, record: GameRecord): string[] {
  return record.outcome === 'won' && summary.won === 1 && !record.continues
    ? ['Your first win.']
    : [];
}
