// The sums over any number of games, as plain data of bounded size, which can be stored.
import { PATTERNS, type CellPair, type Pattern, type Position } from '@minesweeper/core';
import { noClickUses, type ClickUses } from './click-uses.ts';
import type { Ending } from './digest.ts';
import type { Histogram } from './histogram.ts';

/** Raise this when a Tally's shape or meaning changes, so that stored ones are worked out anew. */
export const TALLY_VERSION = 1;

export type Endings = Record<Ending, number>;

/** A moment in one of the player's games that shows a habit. */
export interface Moment {
  readonly gameId: string;
  /** The file that the game was read from, unless it is a stored one. */
  readonly file?: string;
  /** The move's place in the record's moves, its cell, and the position just before it. */
  readonly index: number;
  readonly cell: CellPair;
  readonly position: Position;
  /** How strongly it shows the habit: a risk, a time in milliseconds, or a number of clicks. */
  readonly weight: number;
}

export type MomentKind = 'errors' | 'guesses' | 'flags' | 'clicks' | Pattern;

export interface PatternTally {
  met: number;
  missed: number;
  readonly times: Histogram;
}

export interface MistakeTally {
  count: number;
  /** How many games had one. */
  games: number;
  /** The sums of the risks that were run, and of those that the better moves would have run. */
  risk: number;
  betterRisk: number;
}

export interface Tally {
  readonly endings: Endings;
  /** By UTC date. A game without a date is in none. */
  readonly days: Record<string, Endings>;
  leftOut: number;
  timeMs: number;
  readonly patterns: Record<Pattern, PatternTally>;
  /** Provable mines and needless guesses; how many were provable mines; and poor guesses. */
  readonly errors: MistakeTally;
  provableMines: number;
  readonly poorGuesses: MistakeTally;
  readonly uses: ClickUses;
  /** The clicks and the ZiNi of the games that were won. */
  readonly wins: { clicks: number; zini: number };
  readonly moments: Partial<Record<MomentKind, Moment>>;
}

export function noEndings(): Endings {
  return { won: 0, luck: 0, error: 0 };
}

export function gamesIn({ won, luck, error }: Endings): number {
  return won + luck + error;
}

export function emptyTally(): Tally {
  const patterns = PATTERNS.map((pattern) => [pattern, { met: 0, missed: 0, times: {} }]);
  return {
    endings: noEndings(),
    days: {},
    leftOut: 0,
    timeMs: 0,
    patterns: Object.fromEntries(patterns) as Tally['patterns'],
    errors: { count: 0, games: 0, risk: 0, betterRisk: 0 },
    provableMines: 0,
    poorGuesses: { count: 0, games: 0, risk: 0, betterRisk: 0 },
    uses: noClickUses(),
    wins: { clicks: 0, zini: 0 },
    moments: {},
  };
}
