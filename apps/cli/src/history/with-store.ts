import { printable } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import { warning } from '@minesweeper/messages/scores-command';
import { upgraded } from '@minesweeper/messages/storage';
import { openNodeStore, type NodeStore } from '@minesweeper/storage/node';
import { ProgressLine } from '../shell/progress-line.ts';

const UPGRADED = upgraded({ games: 0, folder: '' }).id;

/** Opens the user's Store. A long upgrade shows its progress on stderr, and its result stays there. */
export async function openStore(): Promise<NodeStore> {
  const progress = new ProgressLine({ logMs: 2000 });
  const store = await openNodeStore({ onProgress: (news) => progress.show(() => format(news)) });
  progress.clear();
  printProblems(store);
  return store;
}

/** Runs a job on the user's Store, and then tells of any damaged or newer data that it met. */
export async function withStore<T>(job: (store: NodeStore) => Promise<T>): Promise<T> {
  const store = await openStore();
  try {
    return await job(store);
  } finally {
    printProblems(store);
    await store.close();
  }
}

function printProblems(store: NodeStore): void {
  for (const problem of store.takeProblems()) {
    const line = problem.id === UPGRADED ? problem : warning({ problem });
    process.stderr.write(`${printable(format(line))}\n`);
  }
}
