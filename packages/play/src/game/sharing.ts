import {
  contentId,
  fromPair,
  gridOf,
  startOf,
  totalClicks,
  type GameRecord,
} from '@minesweeper/core';
import { makeCode } from '@minesweeper/formats/code';
import type { Store, StoredGame } from '@minesweeper/storage';

const SEEN = 'seen-board';

type Mines = Pick<GameRecord, 'width' | 'height' | 'mines'>;

/** The board's code, and the same with a result to beat: a win without help, or the challenge being played. */
export function codesOf(record: GameRecord): { code: string; challenge?: string } {
  const start = startOf(record);
  const layout = {
    grid: gridOf(record),
    rules: record.rules,
    start: start ? fromPair(start) : undefined,
  };
  const isCleanWin = record.outcome === 'won' && record.assists.length === 0;
  const challenge = isCleanWin
    ? { timeMs: record.timeMs, clicks: totalClicks(record.clicks) }
    : record.challenge;
  return {
    code: makeCode(layout),
    ...(challenge && { challenge: makeCode({ ...layout, challenge }) }),
  };
}

/** Remembers that a player knows a board, so that a challenge or the daily on it is no first try. */
export function noteSeen(
  board: Mines,
  player: string,
  when: Date,
): (store: Store) => Promise<void> {
  const note = { player, kind: SEEN, key: keyOf(board), updatedAt: when.getTime(), value: true };
  return (store) => store.putDocuments([note]);
}

/** Another window may still be playing a game that was given up, and a friend's daily may be today's. */
export function mayYetBePlayed({ outcome, origin }: GameRecord): boolean {
  return outcome === 'unfinished' || origin === 'daily';
}

/** For a stored game whose mines are shown, or written to a file, outside a Session. */
export async function noteShown(store: Store, record: GameRecord, player: string): Promise<void> {
  // A full disk must not keep a game from being read.
  if (mayYetBePlayed(record)) await noteSeen(record, player, new Date())(store).catch(() => {});
}

/**
 * An export holds the mines of every game that was given up so far. There may be thousands, so
 * only the position of the last one is kept, among the settings, which are never exported.
 */
export async function noteExported(store: Store): Promise<void> {
  let exportedUpTo: number | undefined;
  for await (const { position } of givenUpSinceExport(store)) exportedUpTo = position;
  // A full disk must not keep the history from being saved elsewhere.
  if (exportedUpTo) await store.saveSettings({ exportedUpTo }).catch(() => {});
}

/** Whether the mines of a stored game that was given up have been shown or exported. */
export async function wasShown(store: Store, givenUp: GameRecord): Promise<boolean> {
  const wanted = keyOf(givenUp);
  const documents = await store.allDocuments();
  if (documents.some(({ kind, key }) => kind === SEEN && key === wanted)) return true;
  if ((await store.settings()).exportedUpTo === undefined) return false;
  for await (const { record } of givenUpSinceExport(store))
    if (record.id === givenUp.id) return false;
  return true;
}

async function* givenUpSinceExport(store: Store): AsyncIterable<StoredGame> {
  const { exportedUpTo } = await store.settings();
  yield* store.games({ outcome: 'unfinished' }, Number(exportedUpTo) || 0);
}

export async function hasSeen(store: Store, board: Mines, player: string): Promise<boolean> {
  return (await store.document(player, SEEN, keyOf(board))) !== undefined;
}

export function isSameBoard(a: Mines, b: Mines): boolean {
  return keyOf(a) === keyOf(b);
}

function keyOf({ width, height, mines }: Mines): string {
  const sorted = mines && mines.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  return contentId({ width, height, mines: sorted, moves: [] });
}
