import { MinesweeperError, type GameRecord, type Position } from '@minesweeper/core';
import { parseCode } from './boards/code.ts';
import { layoutOf, positionOf, recordOf } from './contents.ts';
import type { Layout } from './layout.ts';
import { blame, readAny, STRING_READERS, type FileData } from './registry.ts';

export interface Replay {
  readonly format: string;
  readonly record: GameRecord;
}

/** The layout in a board file of any format, or in any replay. */
export function readBoard(data: FileData, fileName?: string): Layout {
  return layoutOf(readAny(data, fileName, { prefer: 'layout', quick: true }));
}

/** A position; or a board once its start cell is open; or a replay as it ends. */
export function readPosition(
  data: FileData,
  { mines, fileName }: { readonly mines?: number; readonly fileName?: string } = {},
): Position {
  return positionOf(readAny(data, fileName, { prefer: 'position', mines, quick: true }));
}

export function readReplay(data: FileData, fileName?: string): Replay {
  const reading = readAny(data, fileName);
  return { format: reading.format, record: recordOf(reading) };
}

/** The layout in a share code or link, a Tatham game ID, a PTTACG string or MBF as hex. */
export function parseLayout(text: string): Layout {
  const source = { bytes: new Uint8Array(), text };
  const reader = !/[?&#]code=/i.test(text) && STRING_READERS.find((one) => one.claim(source));
  if (!reader) return parseCode(text);
  try {
    return layoutOf(reader.read(source, {}));
  } catch (error) {
    if (!(error instanceof MinesweeperError)) throw error;
    throw new MinesweeperError('bad-code', blame(reader, error).message);
  }
}
