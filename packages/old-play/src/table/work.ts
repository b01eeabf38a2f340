import type { Answer, Coach, Question, Topic } from '../coach/coach.ts';

export interface Progress {
  readonly label: string;
  /** From 0 to 1, once the solver has said. */
  readonly fraction?: number;
}

/** Quicker work than this is over before a progress note could be read. */
const SHOW_AFTER_MS = 200;

export function isCancellation(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'AbortError';
}

/** The coach's running jobs: shows the progress of a slow one, and cancels them. */
export class Work {
  readonly coach: Coach;
  readonly #onChange: () => void;
  readonly #shown = new Map<object, Progress>();
  #control = new AbortController();
  #running = 0;

  constructor(coach: Coach, onChange: () => void) {
    this.coach = coach;
    this.#onChange = onChange;
  }

  get busy(): boolean {
    return this.#running > 0;
  }

  get progress(): Progress | undefined {
    return [...this.#shown.values()].at(0);
  }

  /** Rejects with a cancellation if `cancel` comes first. */
  async ask<T extends Topic>(label: string, topic: T, question: Question<T>): Promise<Answer<T>> {
    const job: { label: string; fraction?: number } = { label };
    const show = (): void => {
      this.#shown.set(job, { ...job });
      this.#onChange();
    };
    const onProgress = (fraction: number): void => {
      job.fraction = fraction;
      if (this.#shown.has(job)) show();
    };
    const timer = setTimeout(show, SHOW_AFTER_MS);
    this.#running++;
    try {
      return await this.coach.ask(topic, question, { signal: this.#control.signal, onProgress });
    } finally {
      this.#running--;
      clearTimeout(timer);
      if (this.#shown.delete(job)) this.#onChange();
    }
  }

  cancel(): void {
    this.#control.abort();
    this.#control = new AbortController();
  }
}

export function progressText({ label, fraction }: Progress): string {
  return `${label}…${fraction === undefined ? '' : ` ${Math.floor(fraction * 100)}%`}`;
}
