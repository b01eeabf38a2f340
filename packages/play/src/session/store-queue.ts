import { reasonOf, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import type { Store } from '@minesweeper/storage';

/** Uses the Store in order and in the background. When it fails, play goes on under a warning. */
export class StoreQueue {
  readonly #store: Store;
  readonly #onChange: (problems: readonly Message[]) => void;
  #tail: Promise<unknown> = Promise.resolve();
  /** Finished games that the Store refused. They are offered again after the next good write. */
  #refused: GameRecord[] = [];
  warning: Message | undefined;

  constructor(store: Store, onChange: (problems: readonly Message[]) => void) {
    this.#store = store;
    this.#onChange = onChange;
  }

  /** Runs after the jobs before it. Undefined if the Store failed. */
  use<T>(job: (store: Store) => Promise<T>): Promise<T | undefined> {
    return this.#follow(this.#tail.then(() => job(this.#store)));
  }

  /** Starts at once, so that the write is on its way if the page closes in the next moment. */
  write<T>(job: (store: Store) => Promise<T>, finished?: GameRecord): Promise<T | undefined> {
    const write = async (): Promise<T> => {
      const answer = await job(this.#store);
      if (this.#refused.length > 0) await this.#store.add(this.#refused);
      this.#refused = [];
      if (this.warning) this.#warn(undefined);
      return answer;
    };
    const written = write();
    written.catch(() => finished && this.#refused.push(finished));
    return this.#follow(written);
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
