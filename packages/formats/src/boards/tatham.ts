// Game IDs of Mines, from Simon Tatham's Portable Puzzle Collection: `9x9:4,4,mb071b49f…`.
import { checkSize, isOnBoard, type Size } from '@minesweeper/core';
import * as readingText from '@minesweeper/messages/reading';
import { sha1, type _SHA1 } from '@noble/hashes/legacy.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { bitmapOfGrid, gridOfBitmap } from '../bytes/mines.ts';
import { badFile, type Reader } from '../format.ts';
import type { Layout } from '../layout.ts';

// The size, options, then `#` and a seed or `:` and a description. A link has the ID after a `#`.
const ID =
  /(?:^[\s"'<]*|#)(\d+)(?:x(\d+))?(?:[an][an\d]{0,12})?([:#])(?:(\d+),(\d+),)?([mur]?)([\da-f]*)/;

export const tatham: Reader = {
  name: 'tatham',
  title: readingText.tathamId,
  extensions: [],
  claim: ({ text }) => matchId(text) !== null && 'maybe',
  read({ text }) {
    const [, width, height = width, mark, x, y, kind, digits] = matchId(text) ?? [];
    if (mark !== ':' || kind === 'r') {
      throw badFile(readingText.tathamSeed());
    }
    const size = { width: Number(width), height: Number(height) };
    checkSize(size);
    if (digits.length !== digitCount(size)) {
      throw badFile(readingText.tathamLength({ needed: digitCount(size), found: digits.length }));
    }
    const bitmap = hexToBytes(digits.length % 2 === 0 ? digits : `${digits}0`);
    if (kind === 'm') unmask(bitmap, size);
    const grid = gridOfBitmap(size, bitmap, 8);
    if (x === undefined) return { layout: { grid } };
    const start = { x: Number(x), y: Number(y) };
    if (!isOnBoard(size, start.x, start.y)) throw badFile(readingText.firstOffBoard());
    // An ID has no checksum, but a mistyped masked one decodes to noise, which this often catches.
    if (grid.isMine(start.x, start.y)) throw badFile(readingText.firstIsMine());
    return { layout: { grid, start } };
  },
};

/** Masked, as Mines itself gives them, so that the ID shows nothing to the eye. */
export function writeTatham({ grid, start }: Layout): string {
  const bitmap = bitmapOfGrid(grid, 8);
  const [front, back] = halves(bitmap);
  xorWithHashes(front, back);
  xorWithHashes(back, front);
  clearPadding(bitmap, grid);
  const first = start && !grid.isMine(start.x, start.y) ? `${start.x},${start.y},` : '';
  return `${grid.width}x${grid.height}:${first}m${bytesToHex(bitmap).slice(0, digitCount(grid))}`;
}

function matchId(text: string): RegExpExecArray | null {
  const plain = text.toLowerCase().replace(/%(23|2c|3a)/g, decodeURIComponent);
  return ID.exec(plain.replace(/\s+/g, ''));
}

function digitCount({ width, height }: Size): number {
  return Math.ceil((width * height) / 4);
}

function unmask(bitmap: Uint8Array, size: Size): void {
  const [front, back] = halves(bitmap);
  xorWithHashes(back, front);
  clearPadding(bitmap, size);
  xorWithHashes(front, back);
}

function halves(bitmap: Uint8Array): Uint8Array[] {
  return [bitmap.subarray(0, bitmap.length >> 1), bitmap.subarray(bitmap.length >> 1)];
}

function clearPadding(bitmap: Uint8Array, { width, height }: Size): void {
  bitmap[bitmap.length - 1] &= 0xff << (bitmap.length * 8 - width * height);
}

/** XORs `target` with SHA-1(seed + "0"), SHA-1(seed + "1") and so on. */
function xorWithHashes(target: Uint8Array, seed: Uint8Array): void {
  const seeded = (sha1.create() as _SHA1).update(seed);
  for (let at = 0, counter = 0; at < target.length; counter++) {
    const hash = seeded
      .clone()
      .update(utf8ToBytes(`${counter}`))
      .digest();
    for (const byte of hash.subarray(0, target.length - at)) target[at++] ^= byte;
  }
}
