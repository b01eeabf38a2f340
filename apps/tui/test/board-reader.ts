// Finds the board as a person does, by its labels, and so owes nothing to the layout code.
import { columnIndex, type Cell } from '@minesweeper/core';
import type { Emulator } from './emulator.ts';

const LABEL_ROW = /^ *[A-Z]{1,2}( +[A-Z]{1,2})+ *$/;
const GLYPHS = { '*': '·.■#▒◎S', F: '⚑F', m: '✹*', X: '✗X', 0: ' ' };

export interface DrawnBoard {
  /** The screen column of each board column that shows, and likewise for rows. */
  readonly columns: Map<number, number>;
  readonly rows: Map<number, number>;
}

export function findBoard(screen: Emulator): DrawnBoard {
  const lines = screen.rows();
  const top = lines.findLastIndex((line) => LABEL_ROW.test(line));
  if (top < 0) throw new Error(`No board is on the screen:\n${lines.join('\n')}`);
  const isStacked = top > 0 && /^[A-Z ]*$/.test(lines[top - 1]);
  const columns = new Map(
    [...lines[top].matchAll(/[A-Z]+/g)].map(({ 0: name, index }) => [
      columnIndex((isStacked ? lines[top - 1][index].trim() : '') + name),
      index,
    ]),
  );
  const left = Math.min(...columns.values());
  const rows = new Map<number, number>();
  for (let y = top + 1; y < lines.length; y++) {
    const label = /^ *(\d+) [ [(>│|]{0,2}$/.exec(lines[y].slice(0, left).replace(/[▒#]$/, ' '));
    if (label) rows.set(Number(label[1]) - 1, y);
  }
  return { columns, rows };
}

/** The text at the right of a board, which `Emulator.text` would mix with the board's rows. */
export function sideText(screen: Emulator): string {
  const lines = screen.rows();
  const edge = lines.find((line) => LABEL_ROW.test(line))?.trimEnd().length ?? 0;
  const parts = lines.map((line) => line.slice(edge + 3));
  return parts.join(' ').replace(/\s+/g, ' ');
}

export function placeOf({ columns, rows }: DrawnBoard, { x, y }: Cell): Cell {
  if (!columns.has(x) || !rows.has(y)) throw new Error(`The cell ${x},${y} is out of sight.`);
  return { x: columns.get(x)!, y: rows.get(y)! };
}

/** What shows, as rows of `*`, `F`, `0`-`8`, `m`, `X` for a wrong flag, and any other sign as it is. */
export function readBoard(screen: Emulator): string[] {
  const lines = screen.rows();
  const { columns, rows } = findBoard(screen);
  const read = (glyph: string) =>
    Object.entries(GLYPHS).find(([, drawn]) => drawn.includes(glyph))?.[0] ?? glyph;
  return [...rows.values()].map((y) =>
    [...columns.values()].map((x) => read(lines[y][x])).join(''),
  );
}

/** The cell that has the cursor's sign, which needs no colour. */
export function findCursor(screen: Emulator): Cell | undefined {
  const lines = screen.rows();
  const { columns, rows } = findBoard(screen);
  for (const [y, row] of rows) {
    for (const [x, column] of columns) {
      if (/^(.[◂<]|. ?\])/.test(lines[row].slice(column))) return { x, y };
    }
  }
  return undefined;
}
