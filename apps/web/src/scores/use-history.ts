import { loading } from '@minesweeper/messages/web';
import { progressOf, type Progress } from '@minesweeper/play';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Outcome } from './history-calls.ts';
import { historyVersion } from './history-version.ts';
import {
  startHistoryWorker,
  valueOf,
  type HistoryCalls,
  type RunningWorker,
} from './start-worker.ts';

/** Quicker work than this is over before a progress note could be read. */
const SLOW_MS = 400;

interface Queried<T> {
  /** Until an answer comes, the one before it. */
  readonly value?: T;
  readonly error?: unknown;
  /** Present while the answer is slow to come. */
  readonly progress?: Progress;
  readonly cancel?: () => void;
}

/**
 * Asks a worker about the history, since a sort or a chart reads every game's figures. It asks
 * again when the query or the history changes, and not at all while the query is undefined.
 */
export function useHistory<Query, T>(
  query: Query | undefined,
  ask: (worker: HistoryCalls, query: Query) => Promise<Outcome<T>>,
): Queried<T> {
  const [state, setState] = useState<Queried<T>>({});
  const worker = useRef<RunningWorker | undefined>(undefined);
  const cancel = (): void => {
    worker.current?.stop();
    worker.current = undefined;
  };
  useLayoutEffect(() => {
    if (query === undefined) return undefined;
    let [isWanted, isSlow] = [true, false];
    const timer = setTimeout(() => {
      isSlow = true;
      if (isWanted) setState(({ value }) => ({ value, progress: progressOf(loading()), cancel }));
    }, SLOW_MS);
    void ask((worker.current ??= startHistoryWorker()).calls, query)
      .finally(() => {
        clearTimeout(timer);
        isSlow = false;
      })
      .then(valueOf)
      .then(
        (value) => isWanted && setState({ value }),
        (error: unknown) => {
          if (!isWanted) return;
          // A worker that failed to load would never answer the next query.
          cancel();
          setState({ error });
        },
      );
    return () => {
      isWanted = false;
      // Starting a new worker takes longer than a quick answer does.
      if (isSlow) cancel();
    };
  }, [JSON.stringify(query), historyVersion.value]);
  useLayoutEffect(() => cancel, []);
  return state;
}
