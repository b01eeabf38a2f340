import type { Claim } from './argument.ts';
import type { Clue } from './clue.ts';

/** Why `cells` are safe, or mines. `main` and `support` prove it, and have no clue to spare. */
export interface Proof {
  readonly mine: boolean;
  readonly cells: readonly number[];
  /** The clues that the reasoning is about, with the known mines taken off. */
  readonly main: readonly Clue[];
  /** The clues that prove those known mines. */
  readonly support: readonly Clue[];
  /** The reasoning, if it can be told step by step. */
  readonly argument?: Claim;
  /** Present if the proof counts the mines. */
  readonly count?: Count;
}

export interface Count {
  /** The mine total, with the known mines taken off. */
  readonly left: Clue;
  /** Bit n says that they could come to n, were the first of the proof's cells a mine. */
  readonly totals: bigint;
}
