import { createEmptyCard, fsrs, Rating, State, type Card as Schedule } from 'ts-fsrs';
import * as v from 'valibot';
import { Count, Time } from './stored-values.ts';

const Amount = v.pipe(v.number(), v.minValue(0), v.finite());

/** A mistake to practise, and when FSRS, a model of forgetting, says that it should come back. */
export const CardSchema = v.object({
  /** The puzzle's code. */
  code: v.string(),
  source: v.picklist(['game', 'puzzle']),
  due: Time,
  lastSeen: v.optional(Time),
  reviews: Count,
  lapses: Count,
  stability: Amount,
  difficulty: Amount,
  state: v.enum(State),
  learningStep: Count,
});
export type Card = v.InferOutput<typeof CardSchema>;

export type CardResult = 'wrong' | 'hinted' | 'right';

const GRADES = { wrong: Rating.Again, hinted: Rating.Hard, right: Rating.Good } as const;

/** It is due at once. */
export function newCard(code: string, source: Card['source'], now: number): Card {
  return withSchedule({ code, source }, createEmptyCard(now));
}

export function reviewedCard(card: Card, result: CardResult, now: number): Card {
  const schedule = {
    ...createEmptyCard(card.due),
    ...(card.lastSeen !== undefined && { last_review: new Date(card.lastSeen) }),
    reps: card.reviews,
    lapses: card.lapses,
    stability: card.stability,
    difficulty: card.difficulty,
    state: card.state,
    learning_steps: card.learningStep,
  };
  // FSRS refuses a review that is earlier than the last, as one is after a clock was set back.
  const at = Math.max(now, card.lastSeen ?? 0);
  return withSchedule(card, fsrs().next(schedule, at, GRADES[result]).card);
}

/** The cards whose time has come, the longest overdue first. */
export function dueCards(cards: readonly Card[], now: number): Card[] {
  return cards.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due);
}

function withSchedule({ code, source }: Pick<Card, 'code' | 'source'>, schedule: Schedule): Card {
  return {
    code,
    source,
    due: schedule.due.getTime(),
    ...(schedule.last_review && { lastSeen: schedule.last_review.getTime() }),
    reviews: schedule.reps,
    lapses: schedule.lapses,
    stability: schedule.stability,
    difficulty: schedule.difficulty,
    state: schedule.state,
    learningStep: schedule.learning_steps,
  };
}
