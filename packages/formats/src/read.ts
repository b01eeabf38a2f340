import {
  checkArgument,
  checkOptions,
  checkSpec,
  MinesweeperError,
  type GameRecord,
  type Position,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/reading';
import { codesIn } from './boards/checksum.ts';
import { parseCode } from './boards/code.ts';
import { layoutOf, positionOf, recordOf } from './contents.ts';
import { badFile, type ReadOptions } from './format.ts';
import type { Layout } from './layout.ts';
import { blame, LINK, readAny, STRING_READERS, type FileData, type Reading } from './registry.ts';
import { AmbiguousTextError, MissingMinesError } from './text/questions.ts';

export interface Replay {
  readonly format: string;
  readonly record: GameRecord;
}

export interface FileOptions extends Pick<ReadOptions, 'as' | 'mines'> {
  /** Its extension hints at the format. */
  readonly fileName?: string;
}

/**
 * All that a file or a pasted text holds. It throws `AmbiguousTextError` or `MissingMinesError`
 * where an answer from the person, given as `as` or `mines`, would let it go on. With `wanted`, a
 * replay's record is good for its board and position, but not for storing.
 */
export function readFile(
  data: FileData,
  options: FileOptions & Pick<ReadOptions, 'wanted'> = {},
): Reading {
  checkOptions(options);
  const { fileName, as, mines, wanted } = options;
  const isBrief = wanted !== undefined;
  const reading = readAny(data, fileName, {
    as,
    mines,
    wanted,
    skipsId: isBrief,
    skipsPath: isBrief,
  });
  if (reading.position) checkSpec(reading.position);
  return reading;
}

/** The layout in a board file of any format, or in any replay. */
export function readBoard(data: FileData, fileName?: string, as?: string): Layout {
  return layoutOf(readFile(data, { fileName, as, wanted: 'board' }));
}

/** A position; or a board once its start cell is open; or a replay as it ends. */
export function readPosition(data: FileData, options: FileOptions = {}): Position {
  checkOptions(options);
  return positionOf(readFile(data, { ...options, wanted: 'position' }));
}

export function readReplay(data: FileData, fileName?: string): Replay {
  try {
    const reading = readAny(data, fileName);
    return { format: reading.format, record: recordOf(reading) };
  } catch (error) {
    // No answer would make a game of such a text.
    if (error instanceof AmbiguousTextError) throw badFile(text.boardNotGame());
    if (error instanceof MissingMinesError) throw badFile(text.positionNotGame());
    throw error;
  }
}

/** The layout in a share code or link, a Tatham game ID, a PTTACG string or MBF as hex. */
export function parseLayout(pasted: string): Layout {
  checkArgument(typeof pasted === 'string', 'bad-code', 'a code or a link', pasted);
  if (/[?&#](code|position)=/i.test(pasted)) return parseCode(pasted);
  const source = { bytes: new Uint8Array(), text: pasted };
  const reader = STRING_READERS.find((one) => one.claim(source));
  if (!reader) {
    const isForeign = LINK.test(pasted) && codesIn(pasted, 'code').length === 0;
    if (isForeign) throw new MinesweeperError('bad-code', text.foreignLink());
    return parseCode(pasted);
  }
  try {
    return layoutOf(reader.read(source, {}));
  } catch (error) {
    if (!(error instanceof MinesweeperError)) throw error;
    throw new MinesweeperError('bad-code', blame(reader, error).reason);
  }
}
