import type { BoardSpec, CellPair, Rules } from '@minesweeper/core';

/** A built-in bot's name or a module's file; or a shell command that speaks the bot protocol. */
export interface Entrant {
  readonly kind: 'bot' | 'program';
  readonly name: string;
}

/** One layout for every game. */
export interface FixedLayout {
  readonly mines: readonly CellPair[];
  readonly start?: CellPair;
}

/** All that decides a run's wins, as plain data. Shards of one run have equal Matches. */
export interface Match {
  /** Of the package, whose bots may play differently in another release. */
  readonly version: string;
  readonly entrants: readonly Entrant[];
  readonly spec: BoardSpec;
  readonly rules: Rules;
  readonly seed: string;
  readonly layout?: FixedLayout;
  readonly games: number;
  readonly effort?: number;
  /** For one move. Without it, built-in bots have no limit, and others DEFAULT_TIMEOUT_MS. */
  readonly timeoutMs?: number;
}

/** Fixed, so that shards and repeated runs agree without being told a seed. */
export const DEFAULT_SEED = 'arena';

export const DEFAULT_TIMEOUT_MS = 10_000;
