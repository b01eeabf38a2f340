import { MinesweeperError, reasonOf } from '@minesweeper/core';
import * as text from '@minesweeper/messages/session';
import { createBirpc, type BirpcReturn } from 'birpc';
import type {
  Answer,
  AskOptions,
  Coach,
  PageCalls,
  Port,
  Question,
  Topic,
  WorkerCalls,
} from './coach.ts';

/** Starts a worker that runs `serveCoach`. */
export type StartWorker = (onCrash: (error: unknown) => void) => Port & { terminate(): unknown };

/** Why the calls to a worker were dropped, when another question was cancelled. */
const RESTARTED = new Error('The worker was restarted.');

/** A Coach in a worker, which starts at the first question. */
export class WorkerCoach implements Coach {
  readonly #start: StartWorker;
  readonly #onProgress = new Map<number, AskOptions['onProgress']>();
  #running: { calls: BirpcReturn<WorkerCalls, PageCalls>; terminate(): unknown } | undefined;
  #lastJob = 0;

  constructor(start: StartWorker) {
    this.#start = start;
  }

  async ask<T extends Topic>(
    topic: T,
    question: Question<T>,
    options: AskOptions = {},
  ): Promise<Answer<T>> {
    const { signal, onProgress } = options;
    signal?.throwIfAborted();
    const job = ++this.#lastJob;
    // The solver never yields, so the way to stop it is a new worker, which gets the other questions.
    const cancel = (): void => this.#stop(RESTARTED);
    signal?.addEventListener('abort', cancel);
    this.#onProgress.set(job, onProgress);
    try {
      const reply = await this.#worker().ask(job, topic, question);
      if ('answer' in reply) return reply.answer as Answer<T>;
      throw new MinesweeperError(reply.code ?? 'player-failed', reply.reason);
    } catch (error) {
      signal?.throwIfAborted();
      if (error === RESTARTED) return this.ask(topic, question, options);
      throw error;
    } finally {
      this.#onProgress.delete(job);
      signal?.removeEventListener('abort', cancel);
    }
  }

  close(): void {
    this.#stop(new DOMException('The coach was closed.', 'AbortError'));
  }

  #worker(): BirpcReturn<WorkerCalls, PageCalls> {
    if (!this.#running) {
      const { post, on, terminate } = this.#start((cause) =>
        this.#stop(
          new MinesweeperError('player-failed', text.solverFailed({ cause: reasonOf(cause) })),
        ),
      );
      const calls = createBirpc<WorkerCalls, PageCalls>(
        { progress: (job, fraction) => this.#onProgress.get(job)?.(fraction) },
        { post, on: (listener) => void on(listener), timeout: -1 },
      );
      this.#running = { calls, terminate };
    }
    return this.#running.calls;
  }

  #stop(reason: Error): void {
    const running = this.#running;
    this.#running = undefined;
    void running?.calls.$rejectPendingCalls(({ reject }) => reject(reason));
    running?.terminate();
  }
}
