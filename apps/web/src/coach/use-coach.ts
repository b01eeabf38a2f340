import type { Message } from '@minesweeper/messages';
import {
  progressOf,
  type Answer,
  type Progress,
  type Question,
  type Topic,
} from '@minesweeper/play';
import { useEffect, useState } from 'preact/hooks';
import type { Client } from '../client/client.ts';

/** Quicker work than this is over before a progress note could be read. */
const SLOW_MS = 200;

export interface Asked<T extends Topic> {
  readonly answer?: Answer<T>;
  readonly error?: unknown;
  /** Present while the answer is slow to come. */
  readonly progress?: Progress;
  readonly cancel?: () => void;
}

/** A panel's question to the solver. It is asked again when `question` is another object. */
export function useCoach<T extends Topic>(
  { coach }: Client,
  label: Message,
  topic: T,
  question: Question<T>,
): Asked<T> {
  const [state, setState] = useState<Asked<T> & { question?: Question<T> }>({});
  useEffect(() => {
    const control = new AbortController();
    const cancel = (): void => control.abort();
    let [isWanted, isSlow] = [true, false];
    const show = (asked: Asked<T>): unknown => isWanted && setState({ ...asked, question });
    const onProgress = (fraction?: number): unknown =>
      isSlow && show({ progress: progressOf(label, fraction), cancel });
    const timer = setTimeout(() => {
      isSlow = true;
      if (isWanted) onProgress();
      else cancel();
    }, SLOW_MS);
    void coach
      .ask(topic, question, { signal: control.signal, onProgress })
      .then(
        (answer) => show({ answer }),
        (error: unknown) => show({ error }),
      )
      .finally(() => clearTimeout(timer));
    return () => {
      isWanted = false;
      // Cancelling restarts the worker, which takes longer than a quick answer does.
      if (isSlow) cancel();
    };
  }, [question]);
  return state.question === question ? state : {};
}
