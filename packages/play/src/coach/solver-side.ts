// The side that holds the solver. A front end's main thread does not import it.
import { MinesweeperError, reasonOf } from '@minesweeper/core';
import { createBirpc } from 'birpc';
import { answers } from './answers.ts';
import { boardAnswers } from './board-answers.ts';
import type {
  Answer,
  AskOptions,
  Coach,
  PageCalls,
  Port,
  Question,
  Reply,
  Topic,
  WorkerCalls,
} from './coach.ts';

type Answerer = (question: unknown, onProgress: unknown) => unknown;

/** Answers on this thread, which it blocks meanwhile. */
export const localCoach: Coach = {
  async ask<T extends Topic>(
    topic: T,
    question: Question<T>,
    options: AskOptions = {},
  ): Promise<Answer<T>> {
    options.signal?.throwIfAborted();
    const answer = answers[topic] as Answerer;
    return answer(question, options.onProgress ?? (() => undefined)) as Answer<T>;
  },
};

/** Answers a WorkerCoach from inside its worker. */
export function serveCoach(port: Port): void {
  serve(port, answers);
}

/** Answers only what one board needs: hints, odds, no-guess boards and puzzles. */
export function serveBoardCoach(port: Port): void {
  serve(port, boardAnswers);
}

function serve(port: Port, known: Partial<typeof answers>): void {
  const page = createBirpc<PageCalls, WorkerCalls>({ ask }, { ...port, eventNames: ['progress'] });

  async function ask(job: number, topic: Topic, question: unknown): Promise<Reply> {
    let lastPercent = -1;
    const onProgress = (fraction: number): void => {
      const percent = Math.floor(fraction * 100);
      if (percent !== lastPercent) void page.progress(job, fraction);
      lastPercent = percent;
    };
    try {
      return { answer: await (known[topic] as Answerer)(question, onProgress) };
    } catch (error) {
      const code = error instanceof MinesweeperError ? error.code : undefined;
      return { code, reason: reasonOf(error) };
    }
  }
}
