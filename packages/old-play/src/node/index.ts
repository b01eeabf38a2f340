import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Store } from '../store/store.ts';
import { FileStore } from './file-store.ts';

export { ENDING_SIGNALS, exitStatusOf, suspendProcess } from './signals.ts';

/** The Store in `folder`, in MINESWEEPER_HOME, or in the platform's data folder. It does no I/O yet. */
export function openFileStore(folder: string | undefined = process.env.MINESWEEPER_HOME): Store {
  return new FileStore(resolve(folder || envPaths('minesweeper', { suffix: '' }).data));
}
