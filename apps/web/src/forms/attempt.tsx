import { printable, reasonOf } from '@minesweeper/core';
import { cancelled } from '@minesweeper/messages/session';
import { isCancellation } from '@minesweeper/play';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { format } from '../client/language.ts';

export function Problem({ error }: { error: unknown }): VNode | null {
  if (!error) return null;
  return (
    <p class="problem" role="alert" ref={bringIntoView}>
      {printable(format(isCancellation(error) ? cancelled() : reasonOf(error)))}
    </p>
  );
}

export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Runs what a person asked for, and keeps the reason if it fails. */
export function useAttempt(): [error: unknown, attempt: (job: () => unknown) => Promise<void>] {
  const [error, setError] = useState<unknown>();
  const attempt = async (job: () => unknown): Promise<void> => {
    setError(undefined);
    try {
      await job();
    } catch (failure) {
      setError(failure);
    }
  };
  return [error, attempt];
}

/** What `load` gave for the latest inputs, or why it failed. Until then, the answer before it. */
export function useLoaded<T>(
  load: () => Promise<T>,
  inputs: readonly unknown[] = [],
): { value?: T; error?: unknown } {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ error }),
    );
    return () => (wanted = false);
  }, inputs);
  return state;
}

/** A form that shows why its `onSubmit` failed. */
export function Form(props: { onSubmit: () => unknown; children: ComponentChildren }): VNode {
  const [error, attempt] = useAttempt();
  const submit = (event: Event): void => {
    event.preventDefault();
    void attempt(props.onSubmit);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {props.children}
      <Problem error={error} />
    </form>
  );
}
