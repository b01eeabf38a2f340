import type { GameRecord, Position } from '@minesweeper/core';
import {
  readBoard,
  readPosition,
  readReplay,
  type FileData,
  type Layout,
} from '@minesweeper/formats';

/** The most that a file holds: a game, else a board, else a position. */
export function readContents(
  data: FileData,
  fileName?: string,
): { record?: GameRecord; layout?: Layout; position?: Position } {
  try {
    return readReplay(data, fileName);
  } catch {
    try {
      return { layout: readBoard(data, fileName) };
    } catch {
      return { position: readPosition(data, { fileName }) };
    }
  }
}
