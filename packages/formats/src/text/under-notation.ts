// Reads a table under one notation, and says why if it makes no sense so.
import { cellName, cellOfIndex, neighbourIndices, type Grid } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/notations';
import { badFile } from '../format.ts';
import { gridOfRows, wrongNumber } from './board-rows.ts';
import { BLANK, PLAIN_POSITION, type Legend, type Notation } from './notations.ts';
import type { Table } from './table.ts';

export function gridUnder({ mine = '', safe, zero }: Legend, { rows }: Table): Grid {
  const cells = rows.map((row) => (zero ? row.cells.replaceAll(zero, '0') : row.cells));
  const grid = gridOfRows(cells, mine);
  const wrong = safe === '0' || mine === '1' ? undefined : wrongNumber(grid, cells);
  if (!wrong) return grid;
  const { x, y } = wrong;
  const [number, around] = [Number(cells[y][x]), grid.numberAt(x, y)];
  throw badFile(text.wrongNumber({ line: rows[y].line, number, cell: cellName(wrong), around }));
}

/** The rows of a position, in `*`, `F` and digits. */
export function rowsUnder(notation: Notation, legend: Legend, table: Table): string[] {
  const { hidden = '', flag = '' } = legend;
  if (!hidden && !flag) throw badFile(text.nothingHidden());
  const plain = (glyph: string): string =>
    hidden.includes(glyph) ? '*' : flag.includes(glyph) ? 'F' : '0';
  const rows = table.rows.map(({ cells }) => cells.replace(/[^0-8]/g, plain));
  if (notation !== PLAIN_POSITION) checkNumbers(rows.join(''), legend, table);
  return rows;
}

// These two tests are what tells one notation from another that has the same characters.
function checkNumbers(cells: string, { zero }: Legend, table: Table): void {
  const neighbours = new Int32Array(8);
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === '*' || cells[index] === 'F') continue;
    let [hidden, flags] = [0, 0];
    for (let i = neighbourIndices(table, index, neighbours); i-- > 0;) {
      if (cells[neighbours[i]] === '*') hidden++;
      else if (cells[neighbours[i]] === 'F') flags++;
    }
    const number = Number(cells[index]);
    // A game opens the neighbours of a 0, so a dot beside a hidden cell means something else.
    const isFalseZero = zero !== undefined && number === 0 && hidden > 0;
    if (number <= hidden + flags && !isFalseZero) continue;
    const at = cellOfIndex(index, table.width);
    const place = { line: table.rows[at.y].line, cell: cellName(at) };
    throw badFile(
      isFalseZero
        ? text.zeroBesideHidden(place)
        : text.numberTooHigh({ ...place, number, around: hidden + flags }),
    );
  }
}

/** How a reading is named to a person: "a position with x for a hidden cell". */
export function labelOf({ kind, roles }: Notation, legend: Legend): Message {
  const { mine = '', hidden = roles.hidden?.[0] ?? '', zero } = legend;
  if (kind === 'board') return (zero ? text.boardWithBlanks : text.board)({ mine: quoted(mine) });
  if (hidden === BLANK) return text.positionOfBlanks();
  if (zero === BLANK) return text.positionWithBlanks({ hidden: quoted(hidden) });
  return zero
    ? text.positionWithZero({ hidden: quoted(hidden), zero: quoted(zero) })
    : text.position({ hidden: quoted(hidden) });
}

function quoted(glyphs: string): string {
  return [...glyphs].map((glyph) => `"${glyph}"`).join(' ');
}
