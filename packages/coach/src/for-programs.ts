// The coach as the library and the JSON give it: in English strings, without the messages behind them.
import {
  checkPosition,
  checkRecord,
  checkSpec,
  specOf,
  type Examination,
  type GameRecord,
  type Hint,
  type JudgedMove,
  type Position,
  type Review,
  type WrongFlag,
} from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { hintFor } from './hint/hint-for.ts';
import type { Insights } from './insights/insights.ts';
import { insightsPage } from './insights/page.ts';
import { inEnglish } from './phrases.ts';
import { reviewGame } from './review/review-game.ts';

type Plain<T> = Omit<T, 'messages'>;

export type PlainHint = Plain<Hint>;
export type PlainMove = Plain<JudgedMove>;

export interface PlainReview extends Omit<Plain<Review>, 'moves' | 'wrongFlags'> {
  readonly moves: readonly PlainMove[];
  readonly wrongFlags: readonly Plain<WrongFlag>[];
}

function plain<T extends { readonly messages: unknown }>(value: T): Plain<T> {
  const copy: Plain<T> & { messages?: unknown } = { ...value };
  delete copy.messages;
  return copy;
}

export function plainReview(review: Review): PlainReview {
  return {
    ...plain(review),
    moves: review.moves.map(plain),
    wrongFlags: review.wrongFlags.map(plain),
  };
}

export function plainExamination(
  found: Examination,
): Omit<Plain<Examination>, 'hint'> & { readonly hint: PlainHint | null } {
  return { ...plain(found), hint: found.hint && plain(found.hint) };
}

/** What `insights --json` prints. */
export function plainInsights(insights: Insights): object {
  const advice = insights.advice.map(({ kind, headline, evidence, example, ...rest }) => ({
    kind,
    text: inEnglish([headline, ...evidence]),
    ...rest,
    example: example ? { ...example, caption: english(example.caption) } : null,
  }));
  return { ...insights, advice, summary: inEnglish(insightsPage(insights).summary) };
}

/**
 * The simplest reason that leads to a safe cell, or else the best guess. Undefined when only mines
 * are left. Throws for an impossible position.
 */
export function plainHintFor(position: Position): PlainHint | undefined {
  checkPosition(position);
  const hint = hintFor(position);
  return hint && plain(hint);
}

/** Judges each open and chord by what was visible just before it, and finds the wrong flags. */
export function plainReviewOf(
  record: GameRecord,
  onProgress?: (fraction: number) => void,
): PlainReview {
  checkRecord(record);
  checkSpec(specOf(record));
  // `records.map(reviewGame)` passes an index here.
  return plainReview(reviewGame(record, typeof onProgress === 'function' ? onProgress : undefined));
}
