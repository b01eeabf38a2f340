// Metasweeper's `.board`: lines of `key: value`, then the mines under `[real]`, what the player sees
// under `[view]`, or both.
import { cellName, checkSpec, type BoardSpec, type Grid } from '@minesweeper/core';
import * as rowText from '@minesweeper/messages/notations';
import * as text from '@minesweeper/messages/reading';
import { badFile, type Reader } from '../format.ts';
import type { Row } from '../text/blocks.ts';
import { gridOfRows, wrongNumber } from '../text/board-rows.ts';
import { isFilled, linesOf, type TextLine } from '../text/lines.ts';

const SIGNATURE = /MINESWEEPER-BOARD|^[ \t"]*\[(real|view)\][ \t",;]*$/im;
const MINES = '*✹';
/** After a loss the view shows the mines as `X` and `@`, and wrong flags as `#`. */
const HIDDEN = /[u□?x@*✹]/g;
const FLAGS = /[f⚑#❌]/g;

export const metasweeperBoard: Reader = {
  name: 'metasweeper',
  title: text.metasweeperBoard,
  extensions: ['board'],
  claim: (source) => SIGNATURE.test(source.text) && 'sure',
  read(source, options) {
    const lines = linesOf(source.text).filter(isFilled);
    const [width, height, total] = ['columns', 'rows', 'mines'].map((key) => fieldIn(lines, key));
    const spec = { width, height, mines: options.mines ?? total };
    checkSpec(spec);
    const [real, view] = ['real', 'view'].map((name) => sectionIn(lines, name, spec));
    if (!real && !view) throw badFile(text.noSection());
    const grid = real && gridIn(real, total);
    const position = view && { ...spec, rows: rowsIn(view, grid) };
    return {
      ...(position && !(grid && options.as === 'board') && { position }),
      // A count that overrides the file's is not that of its mines.
      ...(grid && (!position || spec.mines === total) && { layout: { grid } }),
    };
  },
};

function fieldIn(lines: readonly TextLine[], key: string): number {
  const field = new RegExp(`^[\\s">]*${key}\\s*:[\\s",;]*(\\d{1,9})[\\s",;]*$`, 'i');
  const value = field.exec(lines.find((line) => field.test(line.text))?.text ?? '')?.[1];
  if (value === undefined) throw badFile(text.needsField({ key }));
  return Number(value);
}

function sectionIn(
  lines: readonly TextLine[],
  name: string,
  { width, height }: BoardSpec,
): Row[] | undefined {
  const all = lines.map(({ line, text }) => ({
    line,
    cells: text.replace(/[\s,;">]/g, '').toLowerCase(),
  }));
  const starts = all.flatMap(({ cells }, i) => (cells === `[${name}]` ? i + 1 : []));
  if (starts.length === 0) return undefined;
  if (starts.length > 1) throw badFile(rowText.severalBoards());
  const rest = all.slice(starts[0]);
  const end = rest.findIndex(({ cells }) => cells.startsWith('['));
  const section = end < 0 ? rest : rest.slice(0, end);
  if (section.length < height) throw badFile(text.tooFewRows({ found: section.length, height }));
  const extra = section.slice(height).find(({ cells }) => /^[\du□?x@*✹f⚑#❌]{2,}$/.test(cells));
  if (extra) throw badFile(text.tooManyRows({ line: extra.line, height }));
  const rows = section.slice(0, height);
  for (const { line, cells } of rows) {
    const allowed = name === 'real' ? /[0-8*✹]/g : /[0-8u□?x@*✹f⚑#❌]/g;
    const [glyph] = cells.replace(allowed, '');
    if (glyph) throw badFile(rowText.stray({ line, glyph }));
    if (cells.length !== width) throw badFile(rowText.ragged({ line, count: cells.length, width }));
  }
  return rows;
}

function gridIn(real: readonly Row[], stated: number): Grid {
  const rows = real.map(({ cells }) => cells);
  const grid = gridOfRows(rows, MINES);
  if (grid.mineCount !== stated) throw badFile(text.minesDiffer({ stated, found: grid.mineCount }));
  const wrong = wrongNumber(grid, rows);
  if (!wrong) return grid;
  const { x, y } = wrong;
  const [number, around] = [Number(rows[y][x]), grid.numberAt(x, y)];
  throw badFile(rowText.wrongNumber({ line: real[y].line, number, cell: cellName(wrong), around }));
}

function rowsIn(view: readonly Row[], grid: Grid | undefined): string[] {
  const rows = view.map(({ cells }) => cells.replace(HIDDEN, '*').replace(FLAGS, 'F'));
  const wrong =
    grid && (wrongNumber(grid, rows) ?? grid.mines().find(({ x, y }) => /\d/.test(rows[y][x])));
  if (wrong) throw badFile(text.viewDiffers({ line: view[wrong.y].line }));
  return rows;
}
