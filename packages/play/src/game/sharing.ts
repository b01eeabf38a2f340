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

/** Remembers that a player knows a board, so that a challenge on it is no longer a first try. */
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

function keyOf({ width, height, mines }: Mines): string {
  return contentId({ width, height, mines, moves: [] });
}
