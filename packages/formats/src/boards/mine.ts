// JSMinesweeper's `.mine`: a game in progress under a line `WxHxM`, and perhaps its mines too.
import { checkSpec, type Grid, type Position } from '@minesweeper/core';
import { badFile, type Reader } from '../format.ts';
import { gridOfRows, wrongNumber } from '../text/board-rows.ts';
import { linesOf, MAX_ROW_LENGTH, type TextLine } from '../text/lines.ts';

const HEADER = /^[ \t"]*(\d+) *[x×] *(\d+) *[x×] *(\d+)[ \t",;]*$/im;
const KNOWN_MINE = 'FM?';

export const mine: Reader = {
  name: 'mine',
  title: '.mine position',
  extensions: ['mine'],
  claim: ({ text }) => HEADER.test(text) && 'sure',
  read({ text }, options) {
    const lines = linesOf(text);
    const top = lines.findIndex((line) => HEADER.test(line.text));
    if (top < 0) throw badFile('Its first line should be width, height and mines, like 9x9x10.');
    const [width, height, total] = lines[top].text.split(/[x×]/i).map((n) => +n.replace(/\D/g, ''));
    const spec = { width, height, mines: options.mines ?? total };
    checkSpec(spec);

    const cells = rowsUnder(lines, top, width, height);
    const rows = cells.map((row) => row.replace(/O/g, 'F').replace(/[^0-8F]/g, '*'));
    const position = { ...spec, rows };
    const known = cells.join('').replace(/[^FM?]/g, '').length;
    const grid = known === spec.mines && gridOfRows(cells, KNOWN_MINE);
    // Flags can add up to the total and still be wrong.
    return grid && !wrongNumber(grid, cells) ? { position, layout: { grid } } : { position };
  },
};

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
  if (count < height) throw badFile(`It has ${count} of its ${height} rows.`);
  let rows = lines.slice(top + 1, top + 1 + height).filter(({ text }) => /[^\s,;"]/.test(text));
  // An empty line is a covered row only where the file has too few rows without it.
  if (rows.length < height) {
    const texts = new Map(rows.map(({ line, text }) => [line - first, text]));
    rows = Array.from({ length: height }, (_, y) => ({
      line: first + y,
      text: texts.get(y) ?? '',
    }));
  }
  return rows.map(({ text, line }) => {
    const joined = text.slice(0, MAX_ROW_LENGTH).replace(/[\s,;"]/g, '');
    if (joined.length > width) throw badFile(`Line ${line} has more than ${width} cells.`);
    // A space is a covered cell, unless the row is complete without it.
    const fitsAsItIs = joined.length < width && text.trimEnd().length <= width;
    return (fitsAsItIs ? text.trimEnd() : joined).padEnd(width).replace(/[a-z]/g, upperCase);
  });
}

function upperCase(letter: string): string {
  return letter.toUpperCase();
}
