// What the solver says about a position or a game, as plain data that can cross to a worker.
// It lives here so that front ends can show it without importing the solver.
import type { Action } from './game/command.ts';
import type { Grade } from './game/rules.ts';
import type { BoardSpec } from './layout/board-spec.ts';
import type { Cell, CellPair } from './layout/cell.ts';

/** The rungs of reasoning, simplest first; then the two hints that are no deduction. */
export type HintKind = 'one' | 'two' | 'chain' | 'count' | 'wrong-flag' | 'guess';

export interface Hint {
  readonly kind: HintKind;
  /** Step 1: where to look, without giving the answer away. */
  readonly where: string;
  /** Step 2: the reason. */
  readonly text: string;
  /** Step 3: the move, in words. */
  readonly move: string;
  /** The move: what to do to each of `targets`. */
  readonly action: Action;
  readonly targets: readonly CellPair[];
  /** The cells that the reason proves; none for a guess. */
  readonly cells: readonly CellPair[];
  /** The numbers that it cites. */
  readonly because: readonly CellPair[];
  /** Those of them that `where` points to; the others only prove mines that it takes as known. */
  readonly focus?: readonly CellPair[];
}

/** Everything that a position implies. Flags count as hidden cells. */
export interface Analysis {
  /** False when the step budget ran out; `safe` and `mines` are proven even then. */
  readonly exact: boolean;
  /** Rows of mine probabilities, null where a cell is open. */
  readonly probabilities: readonly (readonly (number | null)[])[];
  readonly safe: readonly CellPair[];
  readonly mines: readonly CellPair[];
  /** The best cell to open; null when only mines are left. */
  readonly best: CellPair | null;
}

/** An analysis with its wording: all that `analyze` and the analysis board show. */
export interface Examination extends Analysis {
  /** Null when only mines are left. */
  readonly hint: Hint | null;
  /** The findings in a few sentences. */
  readonly summary: readonly string[];
}

export interface NoGuessRequest {
  readonly spec: BoardSpec;
  readonly seed: string;
  /** Which of the seed's boards, from 0. */
  readonly index: number;
  /** Where play starts. Its 3×3 is clear. */
  readonly first: Cell;
  readonly grade?: Grade;
}

export type Verdict = 'certain' | 'good-guess' | 'poor-guess' | 'needless-guess' | 'provable-mine';

/** An open or a chord, judged by what was visible just before it. */
export interface JudgedMove {
  /** Its place in the record's moves. */
  readonly index: number;
  readonly action: Action;
  readonly cell: CellPair;
  readonly timeMs: number;
  /** The chance that this move would hit a mine, and the least that any open would have run. */
  readonly risk: number;
  readonly bestRisk: number;
  readonly verdict: Verdict;
  /** The verdict in a sentence. */
  readonly text: string;
  /** For a mistake: the cell to have opened instead. */
  readonly better?: CellPair;
  /** Why `better` was safe, in the words of a hint. */
  readonly reason?: string;
}

export interface Review {
  readonly moves: readonly JudgedMove[];
  /** One sentence: how it ended, and for a loss whether that was bad luck or an error. */
  readonly summary: string;
  /** Further sentences: the move that was available, the guesses' odds, where the time went. */
  readonly notes: readonly string[];
  /** The chance of surviving all the guesses that were taken. */
  readonly survival: number;
}
