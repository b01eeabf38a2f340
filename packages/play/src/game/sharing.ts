import {
  contentId,
  fromPair,
  gridOf,
  startOf,
  totalClicks,
  type GameRecord,
} from '@minesweeper/core';
import { makeCode } from '@minesweeper/formats/code';
import type { Store } from '@minesweeper/storage';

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

export async function hasSeen(store: Store, board: Mines, player: string): Promise<boolean> {
  return (await store.document(player, SEEN, keyOf(board))) !== undefined;
}

export async function hasAnyoneSeen(store: Store, board: Mines): Promise<boolean> {
  const wanted = keyOf(board);
  return (await store.allDocuments()).some(({ kind, key }) => kind === SEEN && key === wanted);
}

export function isSameBoard(a: Mines, b: Mines): boolean {
  return keyOf(a) === keyOf(b);
}

function keyOf({ width, height, mines }: Mines): string {
  const sorted = mines && mines.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  return contentId({ width, height, mines: sorted, moves: [] });
}
