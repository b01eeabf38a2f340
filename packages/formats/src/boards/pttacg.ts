// The query of a link to the PTTACG ZiNi calculator or to LlamaSweeper: `?b=1&m=0100003s…`.
import { checkSize, LEVELS, type Grid, type Size } from '@minesweeper/core';
import * as readingText from '@minesweeper/messages/reading';
import { bitmapOfGrid, gridOfBitmap } from '../bytes/mines.ts';
import { badFile, type Reader } from '../format.ts';

const CELLS_PER_DIGIT = 5;
const SIZE = /(?:^|[\s?&;"])b=(\d+)/i;
/** The sizes that `b` names as 1, 2 and 3. */
const STANDARD_SIZES: readonly Size[] = [LEVELS.beginner, LEVELS.intermediate, LEVELS.expert];

export const pttacg: Reader = {
  name: 'pttacg',
  title: readingText.pttacgString,
  extensions: [],
  claim: ({ text }) => SIZE.test(text) && 'maybe',
  read({ text }) {
    if (text.split(SIZE, 4).length > 3) throw badFile(readingText.severalStrings());
    const size = sizeOf(SIZE.exec(text)?.[1] ?? '');
    checkSize(size);
    const needed = Math.ceil((size.width * size.height) / CELLS_PER_DIGIT);
    const pieces = /\bm=([\s\da-v]*)/i.exec(text)?.[1].trim().split(/\s+/);
    if (!pieces) throw badFile(readingText.noMinesPart());
    // More pieces are either the rest of a wrapped link, or other words.
    const digits = pieces[0].length === needed ? pieces[0] : pieces.join('');
    if (digits.length !== needed) {
      throw badFile(readingText.pttacgLength({ needed, found: digits.length }));
    }
    const bitmap = Array.from(digits, (digit) => parseInt(digit, 32));
    return { layout: { grid: gridOfBitmap(size, bitmap, CELLS_PER_DIGIT) } };
  },
};

export function writePttacg(grid: Grid): string {
  const { width, height } = grid;
  const level = STANDARD_SIZES.findIndex((size) => size.width === width && size.height === height);
  const length = String(Math.max(width, height)).length;
  const sides = [width, height].map((side) => String(side).padStart(length, '0')).join('');
  const digits = Array.from(bitmapOfGrid(grid, CELLS_PER_DIGIT), (digit) => digit.toString(32));
  return `?b=${level < 0 ? sides : level + 1}&m=${digits.join('')}`;
}

function sizeOf(digits: string): Size {
  if (/^[123]$/.test(digits)) return STANDARD_SIZES[Number(digits) - 1];
  const half = digits.length >> 1;
  return { width: Number(digits.slice(0, half)), height: Number(digits.slice(half)) };
}
