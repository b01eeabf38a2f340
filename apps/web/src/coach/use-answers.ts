import { isCancellation } from '@minesweeper/play';
import { useEffect, useState } from 'preact/hooks';

interface Answers<T> {
  readonly latest?: T;
  readonly error?: unknown;
}

/** The latest of a job's answers. It starts again when `subject` is another object, and stops on leaving. */
export function useAnswers<T>(
  subject: object,
  follow: (onAnswer: (answer: T) => void, signal: AbortSignal) => Promise<void>,
): Answers<T> {
  const [state, setState] = useState<Answers<T> & { subject?: object }>({});
  useEffect(() => {
    const control = new AbortController();
    follow((latest) => setState({ latest, subject }), control.signal).catch((error: unknown) => {
      if (!isCancellation(error)) setState({ error, subject });
    });
    return () => control.abort();
  }, [subject]);
  return state.subject === subject ? state : {};
}
