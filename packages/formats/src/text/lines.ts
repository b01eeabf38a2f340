import { MAX_SIDE } from '@minesweeper/core';
import { badFile } from '../format.ts';

/** Room for a long transcript of the tallest board. */
const MAX_LINES = 200 * MAX_SIDE;
/** Room for the widest row, with colour codes around every cell. Longer lines are not worked on. */
export const MAX_ROW_LENGTH = 32 * MAX_SIDE;

const [LF, CR] = [10, 13];
// eslint-disable-next-line no-control-regex
const UNSEEN = /\x1b\[[\d;?]*[a-z]|[\x1a\p{Cf}]/giu;

export interface TextLine {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

/** The lines of pasted text, without colour codes, invisible marks or full-width forms. */
export function linesOf(text: string): TextLine[] {
  const plain = (line: string): string =>
    line.replace(UNSEEN, '').replace(/[！-～…]/g, (wide) => wide.normalize('NFKC'));
  return splitLines(text).map(({ line, text }) => ({
    line,
    text: text.length > MAX_ROW_LENGTH ? text : plain(text),
  }));
}

/** Leaves out the empty rows, of which there may be millions, except one that ends the text. */
export function splitLines(text: string): TextLine[] {
  const lines: TextLine[] = [];
  const filled = /[^\s\x85,;"]/g;
  let nextFilled = -1;
  for (let line = 1, start = 0, end = 0; start < text.length; line++, start = end) {
    while (end < text.length && !isLineEnd(text.charCodeAt(end))) end++;
    if (nextFilled < start) {
      filled.lastIndex = start;
      nextFilled = filled.test(text) ? filled.lastIndex - 1 : text.length;
    }
    const stop = end;
    end += text.charCodeAt(end) === CR && text.charCodeAt(end + 1) === LF ? 2 : 1;
    if (nextFilled >= stop && end < text.length) continue;
    if (lines.length === MAX_LINES) throw badFile(`The text has more than ${MAX_LINES} lines.`);
    lines.push({ line, text: text.slice(start, stop) });
  }
  return lines;
}

function isLineEnd(code: number): boolean {
  return code === LF || code === CR || code === 0x85 || code === 0x2028 || code === 0x2029;
}
