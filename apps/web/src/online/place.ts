// Where this tab is on the server, so that a reload comes back to it. Two tabs can be two players.
import type { RankedLevel } from '@minesweeper/protocol';

const KEY = `minesweeper.place ${location.pathname}`;

/** A spectator has no name. */
export type Place =
  | { readonly code: string; readonly name?: string }
  | { readonly level: RankedLevel; readonly name: string };

export function recallPlace(): Place | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '') as Place;
  } catch {
    return undefined;
  }
}

/** The mode on this page that noted its place last. */
let keeper: unknown;

/** A mode hears that it was left only after the next has begun, and must not clear that one's place. */
export function placeKeeper(): (place: Place | undefined) => void {
  return function keep(place) {
    if (place) keeper = keep;
    if (keeper === keep) notePlace(place);
  };
}

/** The player is busy with another game, so a reload should not lead to a place from an earlier page. */
export function forgetEarlierPlace(): void {
  if (!keeper) notePlace(undefined);
}

export function notePlace(place: Place | undefined): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place) ?? '');
  } catch {
    // Where storage is denied, the race's link still leads back to it.
  }
}
