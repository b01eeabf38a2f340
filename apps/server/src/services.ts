import type { BoardRequest, SolvedDeal } from './boards/deal.ts';
import type { Database } from './database/tables.ts';
import type { Timings } from './timings.ts';

/** What the rules of races and games need from the process that runs them. */
export interface Services {
  readonly db: Database;
  readonly timings: Timings;
  /** Tells every process that a change to this race has been committed. */
  raceChanged(code: string): void;
}

/** What it also takes to open a race or a ranked game. */
export interface DealingServices extends Services {
  /** Finds a no-guess board, off the thread that answers moves. */
  dealBoard(request: BoardRequest): Promise<SolvedDeal>;
}
