import { MAX_SIDE } from '@minesweeper/core';
import { badFile } from '../format.ts';

/** Room for a long transcript of the tallest board. */
const MAX_LINES = 200 * MAX_SIDE;
/** Room for the widest row, with colour codes around every cell. Longer lines are not worked on. */
export const MAX_ROW_LENGTH = 32 * MAX_SIDE;

// eslint-disable-next-line no-control-regex
const UNSEEN = /\x1b\[[\d;?]*[a-z]|[\x1a\p{Cf}]/giu;

/** The lines of pasted text, without colour codes, invisible marks or full-width forms. */
export function linesOf(text: string): string[] {
  return splitLines(text).map((line) =>
    line.length > MAX_ROW_LENGTH
      ? line
      : line.replace(UNSEEN, '').replace(/[！-～…]/g, (wide) => wide.normalize('NFKC')),
  );
}

export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|[\n\r\x85\u2028\u2029]/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw badFile(`The text has more than ${MAX_LINES} lines.`);
  // What follows the last line end is not a line.
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
