import { randomBytes } from 'node:crypto';
import type { BoardSpec, CellPair, Grade, Rules } from '@minesweeper/core';

/** A game's board, which never leaves the server. */
export interface Deal {
  readonly spec: BoardSpec;
  readonly rules: Rules;
  readonly start?: CellPair;
  /** The row-major indices of the mines, or the seed that places them at the first open. */
  readonly source: readonly number[] | string;
}

/** An open, and the safe cells that are open after it, in whole percent. */
export type SolutionStep = readonly [x: number, y: number, progress: number];

export interface SolvedDeal {
  readonly deal: Deal;
  /** The progress that the start alone makes. */
  readonly opening: number;
  /** A way to clear the board after its start, for the built-in bots to follow. */
  readonly solution: readonly SolutionStep[];
}

export interface BoardRequest {
  readonly spec: BoardSpec;
  readonly grade?: Grade;
}

export function secretSeed(): string {
  return randomBytes(24).toString('base64url');
}

/** What others may know of a game under way. It reaches 100 only with a win that is stored. */
export function progressOf(cleared: number): number {
  return Math.min(99, Math.floor(cleared * 100));
}
