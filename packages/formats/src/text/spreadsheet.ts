// A spreadsheet that leaves its zeros blank writes them just as it writes the space around its table.
import type { Size } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/notations';
import { badFile } from '../format.ts';
import type { TextLine } from './lines.ts';
import { SURE_CELL } from './notations.ts';

interface SheetRow {
  readonly line: number;
  /** Each is a cell or empty. */
  readonly places: readonly string[];
}

/** Empty rows or columns at one edge, which may be cells or not. */
export interface Margin {
  /** Takes it off lines that have a character for each cell. */
  trim(lines: readonly TextLine[]): TextLine[];
  /** `size` is that of the table with the margin. */
  question(size: Size): Message;
}

/** People leave a gap under a title, and programs add empty rows and separators at the end. */
export function marginsOf(rows: readonly SheetRow[], lines: readonly TextLine[]): Margin[] {
  const isFilled = ({ places }: SheetRow): boolean => places.some(Boolean);
  const hasTitle = lines.some(({ line, text }) => line < rows[0].line && /[\p{L}\d]/u.test(text));
  const above = hasTitle ? rows.slice(0, rows.findIndex(isFilled)) : [];
  const below = rows.slice(rows.findLastIndex(isFilled) + 1);
  const usedWidth = rows.reduce(
    (most, { places }) => Math.max(most, places.findLastIndex(Boolean) + 1),
    0,
  );
  const columns = rows[0].places.length - usedWidth;
  return [
    ...[above, below].filter(({ length }) => length > 0).map(emptyRows),
    ...(columns > 0 ? [emptyColumns(rows, columns)] : []),
  ];
}

function emptyRows(rows: readonly SheetRow[]): Margin {
  const gap = new Set(rows.map(({ line }) => line));
  return {
    trim: (lines) => lines.filter(({ line }) => !gap.has(line)),
    question: ({ width, height }) => text.rowOrGap({ line: rows[0].line, width, height }),
  };
}

function emptyColumns(rows: readonly SheetRow[], count: number): Margin {
  const inTable = new Set(rows.map(({ line }) => line));
  return {
    trim: (lines) =>
      lines.map((one) =>
        inTable.has(one.line) ? { ...one, text: one.text.slice(0, -count) } : one,
      ),
    question: ({ width, height }) => text.columnOrGap({ width, height }),
  };
}

/** A first or last row with a word in one cell, such as `#N/A`, must not pass for a title. */
export function checkLinesBeside(rows: readonly SheetRow[], lines: readonly TextLine[]): void {
  const beside = [rows[0].line - 1, rows[rows.length - 1].line + 1];
  for (const { line, text: row } of lines.filter((one) => beside.includes(one.line))) {
    const fields = row.split(/[,;\t]/).map((field) => field.replaceAll('"', '').trim());
    const filled = fields.filter(Boolean);
    const cells = filled.filter(
      (field) => field.length === 1 && SURE_CELL.test(field.toLowerCase()),
    );
    const isRow = fields.length === rows[0].places.length && cells.length > 1;
    const numbersColumns = /^0?123/.test(cells.join(''));
    if (!isRow || numbersColumns || filled.length !== cells.length + 1) continue;
    throw badFile(text.stray({ line, glyph: filled.find((one) => !cells.includes(one)) ?? '' }));
  }
}
