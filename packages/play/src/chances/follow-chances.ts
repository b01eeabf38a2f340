// How a front end gets win chances: a rough answer soon, and sharper ones as they come.
import type { ClickAdvice, GameChances, PositionChances } from '@minesweeper/coach';
import type { GameRecord, Position } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type { Coach } from '../coach/coach.ts';
import { pointAt } from './curve.ts';

export type { ClickAdvice, GameChances, PositionChances };

/** What a review shows beside its verdicts. */
export interface ReviewDetails {
  readonly advice: ClickAdvice;
  /** Absent until the first rough answer. */
  readonly chances?: GameChances;
  readonly done: boolean;
}

/** The solver's steps for a first look at a game, and for the final one. */
const BUDGETS = [3_000_000, 24_000_000];

/** Ends with the sharpest answer. Rejects with a cancellation once `signal` aborts. */
export async function followWinChance(
  coach: Coach,
  position: Position,
  onAnswer: (chances: PositionChances, done: boolean) => void,
  signal: AbortSignal,
): Promise<void> {
  for (let done = false; !done;) {
    const chances = await coach.ask('winChance', position, { signal });
    signal.throwIfAborted();
    done = chances.done;
    onAnswer(chances, done);
  }
}

/** As `followWinChance`, for a whole game. */
export async function followReviewDetails(
  coach: Coach,
  record: GameRecord,
  onAnswer: (details: ReviewDetails) => void,
  signal: AbortSignal,
): Promise<void> {
  const advice = await coach.ask('clickAdvice', record, { signal });
  signal.throwIfAborted();
  onAnswer({ advice, done: false });
  for (const budget of BUDGETS) {
    const chances = await coach.ask('gameChances', { record, budget }, { signal });
    signal.throwIfAborted();
    const done = budget === BUDGETS.at(-1) || chances.curve.every(({ exact }) => exact);
    onAnswer({ advice, chances, done });
    if (done) return;
  }
}

/** What there is to say of the move that comes after so many: its cost and luck, and any clicks to save. */
export function detailsAt({ advice, chances }: ReviewDetails, moveCount: number): Message[] {
  const guess = chances?.guesses.find(({ index }) => index === moveCount);
  const chance = guess ?? pointAt(chances?.curve ?? [], moveCount);
  const savings = advice.savings.filter(({ index }) => index === moveCount);
  return [...(chance ? [chance] : []), ...savings].map(({ message }) => message);
}
