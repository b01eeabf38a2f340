import { MinesweeperError } from '@minesweeper/core';
import { createBirpc, type BirpcReturn } from 'birpc';
import { portOf } from '../coach/port.ts';
import type { HistoryPage, HistoryWorker, Outcome } from './history-calls.ts';

export type HistoryCalls = BirpcReturn<HistoryWorker, HistoryPage>;

export interface RunningWorker {
  readonly calls: HistoryCalls;
  /** Ends the worker at once. Calls that are under way reject with a cancellation. */
  stop(): void;
}

export function startHistoryWorker(progress: HistoryPage['progress'] = () => {}): RunningWorker {
  const fail = (error: unknown): unknown =>
    calls.$rejectPendingCalls(({ reject }) => reject(error));
  const { post, on, terminate } = portOf(
    new Worker(new URL('./history-worker.ts', import.meta.url), { type: 'module' }),
    fail,
  );
  const calls: HistoryCalls = createBirpc(
    { progress },
    { post, on, timeout: -1, eventNames: ['stopImport'] },
  );
  return {
    calls,
    stop() {
      fail(new DOMException('The worker was stopped.', 'AbortError'));
      terminate();
    },
  };
}

export function valueOf<T>(outcome: Outcome<T>): T {
  if ('reason' in outcome) throw new MinesweeperError('storage', outcome.reason);
  return outcome.value;
}
