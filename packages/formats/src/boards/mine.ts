// JSMinesweeper's `.mine`: a game in progress under a line `WxHxM`, and perhaps its mines too.
import { checkSpec, type Grid, type Position } from '@minesweeper/core';
import * as readingText from '@minesweeper/messages/reading';
import { badFile, type Contents, type Reader, type ReadOptions } from '../format.ts';
import { gridOfRows, wrongNumber } from '../text/board-rows.ts';
import { isFilled, linesOf, MAX_ROW_LENGTH, type TextLine } from '../text/lines.ts';
import { readRows } from '../text/text.ts';

const HEADER = /^[ \t"]*(\d+) *[x×] *(\d+) *[x×] *(\d+)[ \t",;]*$/im;
const ROW = /^[\s,;"]*[0-8hfmoi?*][\s,;"0-8hfmoi?*]+$/i;
const KNOWN_MINE = 'FM?';

export const mine: Reader = {
  name: 'mine',
  title: readingText.minePosition,
  extensions: ['mine'],
  claim: ({ text }) => HEADER.test(text) && 'sure',
  read({ text }, options) {
    const lines = linesOf(text);
    const top = lines.findIndex((line) => HEADER.test(line.text));
    if (top < 0) throw badFile(readingText.noMineHeader());
    const [width, height, total] = lines[top].text.split(/[x×]/i).map((n) => +n.replace(/\D/g, ''));
    const spec = { width, height, mines: options.mines ?? total };
    checkSpec(spec);

    const cells = rowsUnder(lines, top, width, height);
    // This format has no dots. Elsewhere one is often a 0, so to cover it could be a misreading.
    if (cells.some((row) => /[.·]/.test(row))) return asRowsOfText(lines, top, options);
    const rows = cells.map((row) => row.replace(/[O⚑]/g, 'F').replace(/[^0-8F]/g, '*'));
    const position = { ...spec, rows };
    const known = cells.join('').replace(/[^FM?]/g, '').length;
    const grid = known === spec.mines && gridOfRows(cells, KNOWN_MINE);
    // Flags can add up to the total and still be wrong.
    return grid && !wrongNumber(grid, cells) ? { position, layout: { grid } } : { position };
  },
};

function asRowsOfText(lines: readonly TextLine[], top: number, options: ReadOptions): Contents {
  const titled = lines.map(({ line, text }, i) => ({
    line,
    text: i === top ? text.replace(/[x×](?=[^x×]*$)/i, '/') : text,
  }));
  return readRows(titled, options);
}

/** With a grid, covered mines are marked and wrong flags left out, so that the file is playable. */
export function writeMine({ width, height, mines, rows }: Position, grid?: Grid): string {
  const cells = rows.map((row, y) =>
    row.replace(/[*F]/g, (glyph, x: number) => {
      if (glyph === 'F' && (!grid || grid.isMine(x, y))) return 'F';
      return grid?.isMine(x, y) ? '?' : 'H';
    }),
  );
  return [`${width}x${height}x${mines}`, ...cells].join('\n');
}

function rowsUnder(lines: TextLine[], top: number, width: number, height: number): string[] {
  const first = lines[top].line + 1;
  const count = lines[lines.length - 1].line - first + 1;
  if (count < height) throw badFile(readingText.tooFewRows({ found: count, height }));
  const filled = lines.slice(top + 1).filter(isFilled);
  const extra = filled.slice(height).find(({ text }) => ROW.test(text));
  if (extra) throw badFile(readingText.tooManyRows({ line: extra.line, height }));
  let rows = filled.slice(0, height);
  // An empty line is a covered row only where the file has too few rows without it.
  if (rows.length < height) {
    const beyond = rows.find(({ line }) => line >= first + height);
    if (beyond) throw badFile(readingText.tooFewRows({ found: rows.length, height }));
    const texts = new Map(rows.map(({ line, text }) => [line - first, text]));
    rows = Array.from({ length: height }, (_, y) => ({
      line: first + y,
      text: texts.get(y) ?? '',
    }));
  }
  return rows.map(({ text, line }) => {
    const joined = text.slice(0, MAX_ROW_LENGTH).replace(/[\s,;"]/g, '');
    if (joined.length > width) throw badFile(readingText.tooManyCells({ line, width }));
    // A space is a covered cell, unless the row is complete without it.
    const fitsAsItIs = joined.length < width && text.trimEnd().length <= width;
    return (fitsAsItIs ? text.trimEnd() : joined).padEnd(width).replace(/[a-z]/g, upperCase);
  });
}

function upperCase(letter: string): string {
  return letter.toUpperCase();
}
