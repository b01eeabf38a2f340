import type { ErrorCode, Move } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type { LoadOptions } from '../loading/load-bot.ts';
import type { Match } from '../match.ts';
import type { LedgerData } from './ledger.ts';

/** What a worker needs to know of the run. */
export interface WorkerSettings extends LoadOptions {
  readonly match: Match;
  /** The URL of a script that calls `serveModule`. */
  readonly moduleScript: string;
  /** An existing folder for the records of lost games. */
  readonly lostFolder?: string;
}

/** Asks a worker to fill in the outcomes that a ledger lacks for one bot, up to its next fault. */
export interface SeatTask {
  readonly settings: WorkerSettings;
  readonly seat: number;
  readonly ledger: LedgerData;
  readonly processes: Int32Array;
  /** The memory of a MoveLog, if lost games are saved. */
  readonly moves?: SharedArrayBuffer;
}

/** Asks a worker to save a game that was in progress when another worker had to be ended. */
export interface RescueTask {
  readonly settings: WorkerSettings;
  readonly seat: number;
  readonly index: number;
  readonly moves: readonly Move[];
}

/** Why a worker stopped short. It is returned, since a thrown error loses its code on the way. */
export type Setback =
  /** The bot loses its next game. */
  | { readonly kind: 'fault'; readonly reason: Message; readonly isLate?: boolean }
  /** The bot cannot play at all, or the run cannot go on. */
  | { readonly kind: 'unfit' | 'failure'; readonly code: ErrorCode; readonly reason: Message };
