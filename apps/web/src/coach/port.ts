import { MinesweeperError } from '@minesweeper/core';
import { notLoaded } from '@minesweeper/messages/web';
import type { StartWorker } from '@minesweeper/play';

/** A worker as birpc wants it. */
export function portOf(worker: Worker, onCrash: (error: unknown) => void): ReturnType<StartWorker> {
  // A worker whose file did not load reports an error with no message.
  worker.onerror = ({ message }) =>
    onCrash(message ? new Error(message) : new MinesweeperError('bad-file', notLoaded()));
  return {
    post: (data) => worker.postMessage(data),
    on: (listener) => (worker.onmessage = ({ data }) => listener(data)),
    terminate: () => worker.terminate(),
  };
}
