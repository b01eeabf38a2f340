import { contentId, type GameRecord } from '@minesweeper/core';
import type { Entry } from '@minesweeper/scores';

/**
 * A replay in another program's format has no id of ours, so it is known by what every format
 * keeps: the layout, the moves and the time of the last one. Two games that were both played here
 * are told apart by their ids alone, so the fingerprint also says which kind a game is.
 */
export interface Fingerprints {
  readonly own: string;
  /** The fingerprints that a stored copy of the same game could have. */
  readonly copies: readonly string[];
}

export function fingerprintsOf({ width, height, mines, moves, origin }: GameRecord): Fingerprints {
  const content = contentId({
    width,
    height,
    mines: mines && mines.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]),
    moves: moves.map(({ action, x, y, timeMs }, i) => {
      return { action, x, y, timeMs: i === moves.length - 1 ? Math.round(timeMs) : 0 };
    }),
  });
  const [played, imported] = [`p${content}`, `i${content}`];
  return origin === 'imported'
    ? { own: imported, copies: [played, imported] }
    : { own: played, copies: [imported] };
}

const TWO_DAYS_MS = 2 * 24 * 60 * 60 * 1000;

/** A format may lose a game's date or its time zone, but does not move it by days. */
export function datesAgree(a: Entry, b: Entry): boolean {
  return a.at === 0 || b.at === 0 || Math.abs(a.at - b.at) < TWO_DAYS_MS;
}
