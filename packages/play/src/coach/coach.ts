import type { ErrorCode } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type { answers } from './answers.ts';

type Answers = typeof answers;

export type Topic = keyof Answers;
export type Question<T extends Topic> = Parameters<Answers[T]>[0];
export type Answer<T extends Topic> = Awaited<ReturnType<Answers[T]>>;

export interface AskOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

/** The only way from a front end to the solver. */
export interface Coach {
  ask<T extends Topic>(topic: T, question: Question<T>, options?: AskOptions): Promise<Answer<T>>;
}

/** One end of a channel between threads. */
export interface Port {
  post(data: unknown): void;
  on(listener: (data: unknown) => void): void;
}

/** An error crosses as data, because a copy of an Error loses its own fields. */
export type Reply =
  { readonly answer: unknown } | { readonly code?: ErrorCode; readonly reason: Message };

export interface WorkerCalls {
  ask(job: number, topic: Topic, question: unknown): Promise<Reply>;
}

export interface PageCalls {
  progress(job: number, fraction: number): void;
}

export function isCancellation(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'AbortError';
}
