import { reasonOf } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';

/** What a form's fields amount to, or the sentence that says what is wrong with them. */
export type Attempt<T> =
  { readonly value: T; readonly problem?: undefined } | { readonly problem: Message };

export function attempt<T>(read: () => T): Attempt<T> {
  try {
    return { value: read() };
  } catch (error) {
    return { problem: reasonOf(error) };
  }
}
