import type { ErrorCode } from '@minesweeper/core';
import type { LoadOptions } from '../load-bot.ts';
import type { Match } from '../match.ts';
import type { LedgerData } from './ledger.ts';

/** What a worker needs to know of the run. */
export interface WorkerSettings extends LoadOptions {
  readonly match: Match;
  /** An existing folder for the records of lost games. */
  readonly lostFolder?: string;
}

/** Asks a worker to fill in the outcomes that a ledger lacks. */
export interface BatchTask {
  readonly settings: WorkerSettings;
  readonly ledger: LedgerData;
  readonly processes: Int32Array;
}

/** A failure that ends the run. It is returned, since a thrown error loses its code on the way. */
export interface RunFailure {
  readonly code: ErrorCode;
  readonly message: string;
}
