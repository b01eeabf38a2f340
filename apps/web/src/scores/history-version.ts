import { signal, type Signal } from '@preact/signals';

/** Goes up when a panel or an import changes the stored games, so that lists of them load again. */
export const historyVersion: Signal<number> = signal(0);

export function changeHistory<T>(change: Promise<T>): Promise<T> {
  return change.finally(() => historyVersion.value++);
}
