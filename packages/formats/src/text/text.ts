// Boards and positions as the console prints them and as people type them.
import { cellName, checkSpec, type BoardSpec, type Grid, type Position } from '@minesweeper/core';
import { badFile, type Reader } from '../format.ts';
import { gridOfRows, wrongNumber } from './board-rows.ts';
import { BOARD_TITLE, withCaption } from './caption.ts';
import { linesOf } from './lines.ts';
import { findRows, hasRows, type Row } from './table.ts';

const SPEC = /\b(\d+)\s*[x×]\s*(\d+)\s*\/\s*(\d+)/i;
const MINES_LEFT = /mines\W{0,9}left[^\w−-]{0,9}([−-]?)(\d+)/i;

export const text: Reader = {
  name: 'text',
  title: 'text board or position',
  extensions: [],
  claim: (source) => hasRows(linesOf(source.text)) && 'maybe',
  read(source, { prefer, mines }) {
    const lines = linesOf(source.text);
    const rows = findRows(lines);
    const above = lines.flatMap(({ line, text }) => (line < rows[0].line ? text : [])).reverse();
    if (above.filter((line) => BOARD_TITLE.test(line)).length > 1)
      throw badFile('It holds several boards. Keep one.');
    const stated = statedSpec(above, rows);
    const cells = rows.map((row) => row.cells).join('');
    const count = mines ?? stated?.mines ?? minesByStatusLine(above, cells);

    // `*` is a mine on a board and a hidden cell in a position; the other glyphs tell which.
    const isPosition =
      /[f#?]/.test(cells) ||
      (!/[mx.]/.test(cells) &&
        (prefer ? prefer === 'position' : count !== undefined && count !== countOf('*', cells)));
    return isPosition
      ? { position: positionOf(rows, count) }
      : { layout: withCaption(gridOf(rows, stated), above) };
  },
};

function gridOf(rows: readonly Row[], stated: BoardSpec | undefined): Grid {
  checkGlyphs(rows, /9/, 'A board has m for a mine, and a dot or 0 to 8 elsewhere.');
  const cells = rows.map((row) => row.cells);
  const grid = gridOfRows(cells, 'mx*');
  const wrong = wrongNumber(grid, cells);
  if (wrong) {
    const { x, y } = wrong;
    throw badFile(
      `Line ${rows[y].line} has ${cells[y][x]} at ${cellName(wrong)}, but the mines around it number ${grid.numberAt(x, y)}.`,
    );
  }
  if (stated && stated.mines !== grid.mineCount) {
    throw badFile(`It states ${stated.mines} mines, but shows ${grid.mineCount}.`);
  }
  return grid;
}

function positionOf(rows: readonly Row[], mines: number | undefined): Position {
  checkGlyphs(rows, /[9mx.]/, 'A position has * for a hidden cell, F for a flag, and 0 to 8.');
  const [width, height] = [rows[0].cells.length, rows.length];
  if (mines === undefined) {
    throw badFile(
      `The number of mines is missing. Put it above the rows, as ${width}x${height}/N, or give --mines N.`,
    );
  }
  checkSpec({ width, height, mines });
  const glyphs = rows.map(({ cells }) => cells.replace(/[#?]/g, '*').toUpperCase());
  return { width, height, mines, rows: glyphs };
}

function checkGlyphs(rows: readonly Row[], wrong: RegExp, advice: string): void {
  for (const { line, cells } of rows) {
    const glyph = wrong.exec(cells)?.[0];
    if (glyph) throw badFile(`Line ${line} has "${glyph}". ${advice}`);
  }
}

function statedSpec(above: readonly string[], rows: readonly Row[]): BoardSpec | undefined {
  const match = nearest(above, SPEC);
  if (!match) return undefined;
  const [width, height, mines] = match.slice(1).map(Number);
  const found = `${rows[0].cells.length}x${rows.length}`;
  if (found === `${width}x${height}`) return { width, height, mines };
  throw badFile(
    `It states ${width}x${height}, but the rows from line ${rows[0].line} are ${found}.`,
  );
}

function minesByStatusLine(above: readonly string[], cells: string): number | undefined {
  const match = nearest(above, MINES_LEFT);
  return match ? Number(match[2]) * (match[1] ? -1 : 1) + countOf('f', cells) : undefined;
}

function nearest(lines: readonly string[], pattern: RegExp): RegExpExecArray | null {
  return pattern.exec(lines.find((line) => pattern.test(line)) ?? '');
}

function countOf(glyph: string, cells: string): number {
  return cells.length - cells.replaceAll(glyph, '').length;
}
