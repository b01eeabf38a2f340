// What the solver says about a position or a game, as plain data that can cross to a worker.
// It lives here so that front ends can show it without importing the solver.
import type { Message } from '@minesweeper/messages';
import type { Action } from './game/command.ts';
import type { Grade } from './game/rules.ts';
import type { BoardSpec } from './layout/board-spec.ts';
import type { Cell, CellPair } from './layout/cell.ts';

/** The rungs of reasoning, simplest first; then the two hints that are no deduction. */
export type HintKind = 'one' | 'two' | 'chain' | 'count' | 'wrong-flag' | 'guess';

/** The ways to a safe cell, simplest first, and `guess` for none. Lessons and puzzles share the ids. */
export const PATTERNS = [
  'one',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'reduced',
  'chain',
  'count',
  'guess',
] as const;

export type Pattern = (typeof PATTERNS)[number];

export interface Hint {
  readonly kind: HintKind;
  /** The simplest way to a safe cell. The hint may show only its first step, which is a flag. */
  readonly pattern: Pattern;
  /** The three steps as whole sentences, for front ends. The strings below are these in English. */
  readonly messages: Readonly<Record<'where' | 'reason' | 'move', readonly Message[]>>;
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
  /** The same sentences, for front ends. */
  readonly messages: readonly Message[];
}

/** Why no layout of mines fits a position. */
export interface Conflict {
  /** The numbers that cannot all be right. */
  readonly numbers: readonly CellPair[];
  /** Whether they conflict only with the board's number of mines. */
  readonly byMineCount: boolean;
  readonly reason: Message;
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
  /** In the words of a hint: why a provable mine was one, and otherwise why `better` was safe. */
  readonly reason?: string;
  /** The cells that `reason` proves, and the numbers that it cites. */
  readonly proves?: readonly CellPair[];
  readonly because?: readonly CellPair[];
  /** The simplest way to a safe cell just before the move. The first move has none. */
  readonly pattern?: Pattern;
  /** `text` and `reason`, for front ends. */
  readonly messages: { readonly verdict: Message; readonly reason?: readonly Message[] };
}

/** A flag that was put on a cell with no mine. */
export interface WrongFlag {
  /** Its place in the record's moves. */
  readonly index: number;
  readonly cell: CellPair;
  readonly timeMs: number;
  /** The chance of a mine there when the flag was placed. */
  readonly risk: number;
  readonly text: string;
  /** `text`, for front ends. */
  readonly messages: { readonly verdict: Message };
}

export interface Review {
  readonly moves: readonly JudgedMove[];
  /** One sentence: how it ended, and for a loss whether that was bad luck or an error. */
  readonly summary: string;
  /** Further sentences: the move that was available, the guesses' odds, where the time went. */
  readonly notes: readonly string[];
  /** The chance of surviving all the guesses that were taken. */
  readonly survival: number;
  /** The `index` of the move that the summary is about: the fatal one, or else the worst mistake. */
  readonly turningPoint?: number;
  readonly wrongFlags: readonly WrongFlag[];
  /** `summary` and `notes`, for front ends. */
  readonly messages: { readonly summary: Message; readonly notes: readonly Message[] };
}
