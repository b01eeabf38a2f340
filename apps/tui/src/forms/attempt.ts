import { messageOf } from '@minesweeper/core';

/** What a form's fields amount to, or the sentence that says what is wrong with them. */
export type Attempt<T> =
  { readonly value: T; readonly problem?: undefined } | { readonly problem: string };

export function attempt<T>(read: () => T): Attempt<T> {
  try {
    return { value: read() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
