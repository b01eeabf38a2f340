// MBF (Minesweeper X) and ABF (Arbiter) are one format: a bare list of mines, as bytes or as hex.
import type { Grid } from '@minesweeper/core';
import * as readingText from '@minesweeper/messages/reading';
import { hexToBytes } from '@noble/hashes/utils.js';
import { ByteReader } from '../bytes/byte-reader.ts';
import { readMineList } from '../bytes/mines.ts';
import { badFile, type Reader } from '../format.ts';

export const mbf: Reader = {
  name: 'mbf',
  title: readingText.mbfBoard,
  extensions: ['mbf', 'abf'],
  claim({ bytes, text }) {
    const hex = bytesOfHex(text);
    // Only its length tells an MBF file, and a text may have that length by chance.
    if (hasMbfLength(hex ?? bytes)) return hex || (!text && bytes[0] > 0) ? 'sure' : 'maybe';
    return hex !== undefined && /^\s*(\S\S\W+){4}/.test(text) && 'maybe';
  },
  read({ bytes, text }) {
    const reader = new ByteReader(bytesOfHex(text) ?? bytes);
    const grid = readMineList(reader);
    if (reader.left > 0) throw badFile(readingText.goesOnAfterMines({ count: grid.mineCount }));
    return { layout: { grid } };
  },
};

export function writeMbf(grid: Grid): Uint8Array {
  const { width, height, mineCount } = grid;
  const mines = grid.mines().flatMap(({ x, y }) => [x, y]);
  return Uint8Array.from([width, height, mineCount >> 8, mineCount & 0xff, ...mines]);
}

function hasMbfLength(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * (bytes[2] * 256 + bytes[3]);
}

function bytesOfHex(text: string): Uint8Array | undefined {
  if (/[^\s\da-fx,;:"-]/i.test(text)) return undefined;
  const digits = text.replace(/0x|[\s,;:"-]+/gi, '');
  return digits && digits.length % 2 === 0 && !/x/i.test(digits) ? hexToBytes(digits) : undefined;
}
