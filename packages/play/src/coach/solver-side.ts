// The side that holds the solver. A front end's main thread does not import it.
import { MinesweeperError, reasonOf } from '@minesweeper/core';
import { createBirpc } from 'birpc';
import { answers } from './answers.ts';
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

/** Answers on this thread, which it blocks meanwhile. */
export const localCoach: Coach = {
  async ask<T extends Topic>(
    topic: T,
    question: Question<T>,
    options: AskOptions = {},
  ): Promise<Answer<T>> {
    options.signal?.throwIfAborted();
    const answer = answers[topic] as (question: unknown, onProgress: unknown) => Answer<T>;
    return answer(question, options.onProgress ?? (() => undefined));
  },
};

/** Answers a WorkerCoach from inside its worker. */
export function serveCoach(port: Port): void {
  const page = createBirpc<PageCalls, WorkerCalls>({ ask }, { ...port, eventNames: ['progress'] });

  async function ask(job: number, topic: Topic, question: unknown): Promise<Reply> {
    let lastPercent = -1;
    const onProgress = (fraction: number): void => {
      const percent = Math.floor(fraction * 100);
      if (percent !== lastPercent) void page.progress(job, fraction);
      lastPercent = percent;
    };
    try {
      return { answer: await localCoach.ask(topic, question as Question<Topic>, { onProgress }) };
    } catch (error) {
      const code = error instanceof MinesweeperError ? error.code : undefined;
      return { code, reason: reasonOf(error) };
    }
  }
}
