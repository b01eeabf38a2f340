import type { SessionState } from '@minesweeper/play';
import { untracked, useComputed } from '@preact/signals';
import type { Client } from './client.ts';

/**
 * The state, for a component that most moves do not change. It is drawn again only when the plain
 * data that `parts` picks is different, so `parts` must cover all that it shows.
 */
export function useStateParts(
  client: Client,
  parts: (state: SessionState) => unknown,
): SessionState {
  void useComputed(() => JSON.stringify(parts(client.state))).value;
  return untracked(() => client.state);
}
