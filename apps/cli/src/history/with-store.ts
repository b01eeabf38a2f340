import { printable } from '@minesweeper/core';
import type { Store } from '@minesweeper/old-play';
import { openFileStore } from '@minesweeper/old-play/node';

/** Runs a job on the user's Store, and then tells of any damaged or newer data that it met. */
export async function withStore<T>(job: (store: Store) => Promise<T>): Promise<T> {
  const store = openFileStore();
  try {
    return await job(store);
  } finally {
    for (const text of store.takeProblems()) process.stderr.write(`warning: ${printable(text)}\n`);
  }
}
