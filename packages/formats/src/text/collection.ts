// Several boards in one file, as `generate --count` writes them.
import { MAX_FILE_BYTES, MinesweeperError } from '@minesweeper/core';
import { decodeText, looksLikeText } from '../bytes/encoding.ts';
import type { FileData } from '../registry.ts';
import { BOARD_TITLE } from './caption.ts';

const BOARD_START = new RegExp(`^(?=${BOARD_TITLE.source}|\\{"code":)`, 'gm');
/** The first board begins within this many bytes, after any title. */
const HEAD_BYTES = 512;

/** A job for each board of the file, or one for the whole of any other file. */
export function eachBoard<T>(bytes: Uint8Array, read: (board: FileData) => T): (() => T)[] {
  const text = mayHoldSeveral(bytes) ? decodeText(bytes) : '';
  const starts = Array.from(text.matchAll(BOARD_START), ({ index }) => index);
  if (starts.length < 2) return [(): T => read(bytes)];
  let lines = lineEndsIn(text.slice(0, starts[0]));
  return starts.map((start, i) => {
    const part = text.slice(start, starts[i + 1]);
    const linesAbove = lines;
    lines += lineEndsIn(part);
    return (): T => {
      try {
        return read(part);
      } catch (error) {
        if (!(error instanceof MinesweeperError)) throw error;
        const inFile = (line: string): string => `${linesAbove + Number(line)}`;
        throw new MinesweeperError(error.code, error.message.replace(/(?<=line )\d+/gi, inFile));
      }
    };
  });
}

function lineEndsIn(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

// Spares decoding every replay twice.
function mayHoldSeveral(bytes: Uint8Array): boolean {
  if (bytes.length > MAX_FILE_BYTES || !looksLikeText(bytes)) return false;
  return decodeText(bytes.subarray(0, HEAD_BYTES)).search(BOARD_START) >= 0;
}
