import { MAX_SIDE } from '@minesweeper/core';
import * as text from '@minesweeper/messages/notations';
import { badFile } from '../format.ts';
import { withoutEmoji } from './emoji.ts';

/** Room for a long transcript of the tallest board. */
const MAX_LINES = 200 * MAX_SIDE;
/** Room for the widest row, with colour codes around every cell. Longer lines are not worked on. */
export const MAX_ROW_LENGTH = 32 * MAX_SIDE;

// eslint-disable-next-line no-control-regex
const UNSEEN = /\x1b\[[\d;?]*[a-z]|[\x1a\p{Cf}]/giu;
/** The mark that a chat puts around code, with the name of a language. */
export const FENCE = /^[ \t]*```(?:te?xt|json|csv|plain(?:text)?|md|markdown|js|python)?[ \t]*$/gm;
const FILLED = /[^\s,;"]/;

export interface TextLine {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

/** The lines of pasted text, without colour codes, invisible marks, full-width forms or emoji. */
export function linesOf(source: string): TextLine[] {
  const plain = (line: string): string =>
    withoutEmoji(
      line
        .replace(FENCE, '')
        .replace(UNSEEN, '')
        .replace(/[！-～…]/g, (wide) => wide.normalize('NFKC')),
    );
  return splitLines(source).map(({ line, text }) => ({
    line,
    text: text.length > MAX_ROW_LENGTH ? text : plain(text),
  }));
}

export function isFilled({ text }: TextLine): boolean {
  return FILLED.test(text);
}

/**
 * A file may have millions of empty rows, so most are left out. Those that stay are the last line,
 * and as many lines of mere spaces or separators as could be rows of blank cells.
 */
export function splitLines(source: string): TextLine[] {
  const lines: TextLine[] = [];
  let room = 2 * MAX_SIDE;
  for (let line = 1, start = 0, end = 0; start < source.length; line++, start = end) {
    while (end < source.length && !isLineEnd(source.charCodeAt(end))) end++;
    const row = source.slice(start, end);
    end += source.startsWith('\r\n', end) ? 2 : 1;
    const isKept = row !== '' && (FILLED.test(row) || room-- > 0);
    if (!isKept && end < source.length) continue;
    if (lines.length === MAX_LINES) throw badFile(text.tooManyLines({ limit: MAX_LINES }));
    lines.push({ line, text: row });
  }
  return lines;
}

function isLineEnd(code: number): boolean {
  return code === 10 || code === 13 || code === 0x85 || code === 0x2028 || code === 0x2029;
}
