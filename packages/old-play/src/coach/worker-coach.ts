import { messageOf, MinesweeperError, type ErrorCode } from '@minesweeper/core';
import type { Answer, Coach, Question, Topic, Watch } from './coach.ts';

export interface CoachRequest {
  readonly id: number;
  readonly topic: Topic;
  readonly question: unknown;
}

export type CoachReply = { readonly id: number } & (
  | { readonly progress: number }
  | { readonly answer: unknown }
  | { readonly error: string; readonly code?: ErrorCode }
);

/** The little that a web worker and a Node worker thread have in common. */
export interface CoachWorker {
  postMessage(request: CoachRequest): void;
  terminate(): unknown;
}

export type StartWorker = (
  onReply: (reply: CoachReply) => void,
  onCrash: (error: unknown) => void,
) => CoachWorker;

interface Pending extends Watch {
  readonly request: CoachRequest;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** A Coach in a worker, which starts at the first question. */
export class WorkerCoach implements Coach {
  readonly #start: StartWorker;
  readonly #pending = new Map<number, Pending>();
  #worker: CoachWorker | undefined;
  #lastId = 0;

  constructor(start: StartWorker) {
    this.#start = start;
  }

  async ask<T extends Topic>(
    topic: T,
    question: Question<T>,
    watch: Watch = {},
  ): Promise<Answer<T>> {
    const { signal } = watch;
    signal?.throwIfAborted();
    const request = { id: ++this.#lastId, topic, question };
    const cancel = (): void => this.#cancel(request.id);
    signal?.addEventListener('abort', cancel);
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.#pending.set(request.id, { ...watch, request, resolve, reject });
        this.#post(request);
      })) as Answer<T>;
    } finally {
      this.#pending.delete(request.id);
      signal?.removeEventListener('abort', cancel);
    }
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #post(request: CoachRequest): void {
    this.#worker ??= this.#start(
      (reply) => this.#receive(reply),
      (error) => this.#crash(error),
    );
    this.#worker.postMessage(request);
  }

  #receive(reply: CoachReply): void {
    const pending = this.#pending.get(reply.id);
    if ('progress' in reply) pending?.onProgress?.(reply.progress);
    else if ('answer' in reply) pending?.resolve(reply.answer);
    else
      pending?.reject(
        reply.code ? new MinesweeperError(reply.code, reply.error) : new Error(reply.error),
      );
  }

  // The solver never yields, so the way to stop it is a new worker, which gets the other questions.
  #cancel(id: number): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    pending?.reject(pending.signal?.reason);
    this.close();
    for (const { request, signal } of this.#pending.values())
      if (!signal?.aborted) this.#post(request);
  }

  #crash(cause: unknown): void {
    this.close();
    const error = new Error(`The coach could not run: ${messageOf(cause)}`, { cause });
    for (const { reject } of this.#pending.values()) reject(error);
  }
}
