import { reasonOf } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import type { Store } from '@minesweeper/storage';

type Job<T = unknown> = (store: Store) => Promise<T>;

/** Uses the Store in order and in the background. When it fails, play goes on under a warning. */
export class StoreQueue {
  readonly #store: Store;
  readonly #prepare: Job;
  readonly #onChange: (problems: readonly Message[]) => void;
  #tail: Promise<unknown> = Promise.resolve();
  /** What makes up for writes that failed. Each is tried before every write, until it succeeds. */
  readonly #overdue: Job[] = [];
  warning: Message | undefined;

  /** `prepare` runs before each job that waits for its turn. */
  constructor(store: Store, prepare: Job, onChange: (problems: readonly Message[]) => void) {
    this.#store = store;
    this.#prepare = prepare;
    this.#onChange = onChange;
  }

  /** Runs after the jobs before it. Undefined if the Store failed. */
  use<T>(job: Job<T>): Promise<T | undefined> {
    const prepared = this.#tail.then(() => this.#prepare(this.#store));
    return this.#follow(prepared.then(() => job(this.#store)));
  }

  /** Starts at once, so that the write is on its way if the page closes in the next moment. */
  write<T>(job: Job<T>, makeUp?: Job): Promise<T | undefined> {
    const caughtUp = this.catchUp();
    const write = async (): Promise<T> => {
      const answer = await job(this.#store);
      await caughtUp;
      if (this.warning && this.#overdue.length === 0) this.#warn(undefined);
      return answer;
    };
    const written = write();
    written.catch(() => makeUp && this.#overdue.push(makeUp));
    return this.#follow(written);
  }

  /** Tries again to make up for the writes that failed. The warning about them is up already. */
  async catchUp(): Promise<void> {
    const jobs = this.#overdue.splice(0);
    await Promise.all(jobs.map((job) => job(this.#store).catch(() => this.#overdue.push(job))));
  }

  #follow<T>(job: Promise<T>): Promise<T | undefined> {
    const done = job
      .catch((error: unknown) => void this.#warn(text.cannotSave({ cause: reasonOf(error) })))
      .finally(() => {
        const problems = this.#store.takeProblems();
        if (problems.length > 0) this.#onChange(problems);
      });
    this.#tail = Promise.all([this.#tail, done]).then(() => undefined);
    return done;
  }

  #warn(warning: Message | undefined): void {
    this.warning = warning;
    this.#onChange([]);
  }
}
