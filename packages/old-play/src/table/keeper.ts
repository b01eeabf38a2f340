import { messageOf, type GameRecord } from '@minesweeper/core';
import type { Save, Store } from '../store/store.ts';

export interface KeeperOptions {
  readonly store: Store;
  /** A save waits for this, so that a front end can draw its move first. */
  readonly beforeSave?: () => Promise<unknown>;
}

/** Puts games in the Store, in order and in the background. A failure is told once; play goes on. */
export class Keeper {
  readonly #store: Store;
  readonly #beforeSave: KeeperOptions['beforeSave'];
  readonly #warn: (text: string) => void;
  #tail: Promise<unknown> = Promise.resolve();
  readonly #unsaved = new Map<string, Save>();
  #warned = false;

  constructor({ store, beforeSave }: KeeperOptions, warn: (text: string) => void) {
    this.#store = store;
    this.#beforeSave = beforeSave;
    this.#warn = warn;
  }

  /** Of several saves that wait for the disk, only the newest is written. */
  save(record: Save): void {
    const waiting = this.#unsaved.has(record.id);
    this.#unsaved.set(record.id, record);
    if (waiting) return;
    void this.use(async (store) => {
      await this.#beforeSave?.();
      const newest = this.#unsaved.get(record.id) ?? record;
      this.#unsaved.delete(record.id);
      return store.save(newest);
    });
  }

  /** Moves a game that is over, or given up, to the history, and says how it stands there. */
  async finish(record: GameRecord): Promise<string[]> {
    const standing = await this.use(async (store) => {
      const isNew = (await store.add([record])) > 0;
      await store.discard(record.id);
      if (!isNew) return (await import('./rival.ts')).keepBesideRival(store, record);
      const { standingOf } = await import('../scores/standing.ts');
      return standingOf(await store.summary(), record);
    });
    return standing ?? [];
  }

  /** Resolves when the writes so far are done. */
  settled(): Promise<unknown> {
    return this.#tail;
  }

  /** Runs after the writes before it. Undefined if the Store failed. */
  use<T>(job: (store: Store) => Promise<T>): Promise<T | undefined> {
    const done = this.#tail.then(async () => {
      try {
        return await job(this.#store);
      } catch (error) {
        if (!this.#warned)
          this.#warn(`This game goes on, but it cannot be saved. ${messageOf(error)}`);
        this.#warned = true;
        return undefined;
      } finally {
        for (const problem of this.#store.takeProblems()) this.#warn(problem);
      }
    });
    return (this.#tail = done);
  }
}
