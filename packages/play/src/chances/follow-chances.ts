// How a front end gets win chances: a rough answer soon, and sharper ones as they come.
import type { ClickAdvice, GameChances } from '@minesweeper/coach';
import type { GameRecord, Position } from '@minesweeper/core';
import type { Answer, Coach, Question, Topic } from '../coach/coach.ts';
import type { SharpeningChances } from './sharper-chances.ts';

export type { GameChances, SharpeningChances };

/** What a review shows beside its verdicts. */
export interface ReviewDetails {
  readonly advice: ClickAdvice;
  /** Absent until the first rough answer. */
  readonly chances?: GameChances;
  readonly done: boolean;
}

/** The solver's steps for a first look at a game, and for the final one. */
const BUDGETS = [3_000_000, 24_000_000];
const GRACE_MS = 200;

/** Ends with the sharpest answer. Rejects with a cancellation once `signal` aborts. */
export async function followWinChance(
  coach: Coach,
  position: Position,
  onAnswer: (chances: SharpeningChances) => void,
  signal: AbortSignal,
): Promise<void> {
  for (let done = false; !done;) {
    const chances = await ask(coach, 'winChance', position, signal);
    done = chances.done;
    onAnswer(chances);
  }
}

/** As `followWinChance`, for a whole game. */
export async function followReviewDetails(
  coach: Coach,
  record: GameRecord,
  onAnswer: (details: ReviewDetails) => void,
  signal: AbortSignal,
): Promise<void> {
  const advice = await ask(coach, 'clickAdvice', record, signal);
  onAnswer({ advice, done: false });
  for (const budget of BUDGETS) {
    const chances = await ask(coach, 'gameChances', { record, budget }, signal);
    const done = budget === BUDGETS.at(-1) || chances.curve.every(({ exact }) => exact);
    onAnswer({ advice, chances, done });
    if (done) return;
  }
}

/**
 * Stopping a question restarts the worker, which takes longer than a quick answer does. So one
 * that is no longer wanted gets a moment to finish, and its answer is dropped.
 */
async function ask<T extends Topic>(
  coach: Coach,
  topic: T,
  question: Question<T>,
  signal: AbortSignal,
): Promise<Answer<T>> {
  signal.throwIfAborted();
  const late = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopSoon = (): unknown => (timer = setTimeout(() => late.abort(), GRACE_MS));
  signal.addEventListener('abort', stopSoon);
  try {
    const answer = await coach.ask(topic, question, { signal: late.signal });
    signal.throwIfAborted();
    return answer;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stopSoon);
  }
}
