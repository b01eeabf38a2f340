import type { GameRecord, Position } from '@minesweeper/core';
import { readBoard, readPosition, readReplay, type Layout } from '@minesweeper/formats';

/** The most that a file holds: a game, else a board, else a position. */
export function readContents(
  bytes: Uint8Array,
  fileName?: string,
): { record?: GameRecord; layout?: Layout; position?: Position } {
  try {
    return readReplay(bytes, fileName);
  } catch {
    try {
      return { layout: readBoard(bytes, fileName) };
    } catch {
      return { position: readPosition(bytes, { fileName }) };
    }
  }
}
