import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import type { Answer, Coach, Question, Topic } from '../coach/coach.ts';
import type { Progress } from './state.ts';

/** Quicker work than this is over before a progress note could be read. */
const SHOW_AFTER_MS = 200;

export function progressOf(label: Message, fraction?: number): Progress {
  if (fraction === undefined) return { message: text.working({ label }) };
  return { message: text.workingPercent({ label, percent: Math.floor(fraction * 100) }), fraction };
}

/** The solver's running jobs: shows the progress of a slow one, and cancels them. */
export class SolverJobs {
  readonly #coach: Coach;
  readonly #onChange: () => void;
  readonly #shown = new Map<object, Progress>();
  #control = new AbortController();

  constructor(coach: Coach, onChange: () => void) {
    this.#coach = coach;
    this.#onChange = onChange;
  }

  get progress(): Progress | undefined {
    return [...this.#shown.values()].at(0);
  }

  /** Rejects with a cancellation if `cancel` comes first. A job with its own signal ignores that. */
  async ask<T extends Topic>(
    label: Message,
    topic: T,
    question: Question<T>,
    signal: AbortSignal = this.#control.signal,
  ): Promise<Answer<T>> {
    const job: { fraction?: number } = {};
    const show = (): void => {
      this.#shown.set(job, progressOf(label, job.fraction));
      this.#onChange();
    };
    const onProgress = (fraction: number): void => {
      job.fraction = fraction;
      if (this.#shown.has(job)) show();
    };
    const timer = setTimeout(show, SHOW_AFTER_MS);
    try {
      return await this.#coach.ask(topic, question, { signal, onProgress });
    } finally {
      clearTimeout(timer);
      if (this.#shown.delete(job)) this.#onChange();
    }
  }

  cancel(): void {
    this.#control.abort();
    this.#control = new AbortController();
  }
}
