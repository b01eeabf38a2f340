// Finds the rows of a board or position in pasted text, and takes their labels off.
import { checkSize, type Size } from '@minesweeper/core';
import * as text from '@minesweeper/messages/notations';
import { badFile } from '../format.ts';
import { blocksOf, SEPARATORS, type Block, type Line, type Row } from './blocks.ts';
import type { TextLine } from './lines.ts';
import { SURE_CELL } from './notations.ts';

export interface Table extends Size {
  readonly rows: readonly Row[];
  /** The line on which it begins, column labels included. */
  readonly firstLine: number;
  /** The last line of the board before it, or 0. */
  readonly previousEnd: number;
}

/** A size, a date or a mine count. */
const STATEMENT = /\d\/\d|\d{4}-\d\d-\d\d|\d\d-\d\d-\d{4}|\d(mines|bombs)/;
const TITLE = /^(\d+x\d+|\d\d?\.\d\d?\.\d{4})$/;

/** Of several labelled boards, as in a copy of a whole game, this gives the last. */
export function findTable(lines: readonly TextLine[]): Table {
  const { blocks: found, others } = blocksOf(lines);
  const blocks = found.map(withoutCaptions);
  const boards = blocks.filter(({ rows }) => rows.length > 1);
  const labelled = boards.findLast(({ above }) => columnCount(above) !== undefined);
  const block = labelled ?? boards.at(-1);
  if (!block) throw badFile(text.noRows());

  const rows = withoutLabels(block);
  const width = columnCount(block.above) ?? commonest(rows.map(({ cells }) => cells.length));
  checkNeighbours(block, width);
  checkRules(block, width);
  if (!labelled) checkAlone(block, blocks, width);
  // An earlier board must not stand in for a last one that cannot be read.
  const later = others.findLast((line) => columnCount(line) !== undefined);
  if (later && later.line > rows[0].line && /^\W*1\b/.test(lineAfter(later, lines))) {
    throw badFile(text.brokenTable({ line: later.line }));
  }
  const ragged = rows.find(({ cells }) => cells.length !== width);
  if (ragged) throw badFile(text.ragged({ line: ragged.line, count: ragged.cells.length, width }));
  const size = { width, height: rows.length };
  checkSize(size);
  return {
    ...size,
    rows,
    firstLine: (labelled?.above ?? block.rows[0]).line,
    previousEnd: boards[boards.indexOf(block) - 1]?.rows.at(-1)?.line ?? 0,
  };
}

/** Whether there are rows with mines or hidden cells, which no mere dates or numbers have. */
export function showsBoard(lines: readonly TextLine[]): boolean {
  return blocksOf(lines).blocks.some(({ rows }) =>
    rows.slice(1).some(({ cells }) => /[m*]/.test(cells)),
  );
}

function lineAfter({ line }: TextLine, lines: readonly TextLine[]): string {
  return lines.find((next) => next.line > line && next.text.trim())?.text ?? '';
}

// A title such as `8x8`, a date, a size or count in bare numbers, a lone `#` or a rule of stars or
// dots is made of the same characters as the rows.
function withoutCaptions(block: Block): Block {
  const isCaption = ([edge, next, after]: Line[]): boolean => {
    if (!after || edge.cells.length === next.cells.length) return false;
    const standsApart = Math.abs(edge.line - next.line) > Math.abs(next.line - after.line);
    const isFarOff = Math.abs(edge.cells.length - next.cells.length) > 2;
    const isPlain = /^(\d+|(.)\2+)$/.test(edge.cells);
    const isRule = /^(#|([*#.])\2\2+)$/.test(edge.text.trim()) && /\S \S/.test(next.text);
    const isTitle = TITLE.test(edge.cells) && next.cells.length > 5;
    return (standsApart && isFarOff && isPlain) || isRule || isTitle;
  };
  let { rows } = block;
  if (isCaption(rows.slice(-3).reverse())) rows = rows.slice(0, -1);
  // Programming contests begin a board with its size, and end the file with a size of nothing.
  const hasEnding = /^\s*0 0\s*$/.test(rows[rows.length - 1].text) && rows[1]?.cells.length > 2;
  const body = hasEnding ? rows.slice(0, -1) : rows;
  if (columnCount(block.above) === undefined && isNumbersLine(body)) rows = body.slice(1);
  else if (isCaption(rows.slice(0, 3))) rows = rows.slice(1);
  return { ...block, rows };
}

/** Whether the first line states a size, a mine count or both. `stated.ts` reads and checks it. */
function isNumbersLine([first, next, ...rest]: Line[]): boolean {
  if (rest.length === 0 || !/^\d+x?\d*$/.test(first.cells)) return false;
  const numbers = (first.text.match(/\d+/g) ?? []).map(Number);
  const [width, height] = [next.cells.length, rest.length + 1];
  const isShort = first.cells.length <= width - 2;
  if (numbers.length === 1) return isShort && /^[1-9]\d{0,5}$/.test(first.cells);
  if (numbers.length > 3) return false;
  const [a, b] = numbers;
  // In a row of open cells the first touches only two others, so a larger number is no cell.
  if ((a === width && b === height) || (a === height && b === width)) {
    return a > 2 || first.cells.length !== width || !/\S \S/.test(next.text);
  }
  return (
    (isShort || (a > 3 && first.cells.length !== width)) &&
    a > 1 &&
    b > 1 &&
    (a > 2 || !/\S \S/.test(next.text))
  );
}

/** How many columns a line of letters names: `A B C`, running on as `Z AA AB` or `Z A B`. */
function columnCount(line: Line | undefined): number | undefined {
  if (!line?.cells.startsWith('ab')) return undefined;
  const { cells } = line;
  const isPaired = cells.startsWith('aaab', 26) || cells.slice(26) === 'aa';
  // Names have two letters up to ZZ, and then three.
  const ends = (names: string, length: number): string =>
    names.replace(new RegExp(`.{${length - 1}}(.)`, 'g'), '$1');
  const endOfPairs = 26 + 2 * 26 * 26;
  const letters = isPaired
    ? cells.slice(0, 26) + ends(cells.slice(26, endOfPairs), 2) + ends(cells.slice(endOfPairs), 3)
    : cells;
  for (let x = 0; x < letters.length; x++) {
    if (letters.charCodeAt(x) !== 97 + (x % 26)) return undefined;
  }
  return letters.length;
}

// A first column of cells can never rise all the way down, since the last of them touches no cell
// that the one above it does not. So numbers that do are labels.
function withoutLabels({ rows, above }: Block): Row[] {
  const rises = (lines: Line[]): boolean =>
    lines.length > 1 &&
    lines.every(({ label }, i) => Number(label) > (i > 0 ? Number(lines[i - 1].label) : -1));
  const columns = columnCount(above);
  const hasNumberedColumns = /^0?12/.test(rows[0].cells) && rows[0].label === rows[0].cells[0];
  const body = !rises(rows) && hasNumberedColumns && rises(rows.slice(1)) ? rows.slice(1) : rows;
  // Zeros and ones for safe cells and mines are the exception: two such rows can begin 0 and 1.
  const isBits = rows.every(({ cells }) => /^[01]+$/.test(cells));
  const isLabelled =
    columns === undefined
      ? rises(body) && !isBits
      : rises(body) || body.every(({ cells }) => cells.length > columns);
  if (!isLabelled) return rows;

  const first = body[0].label === '0' ? 0 : 1;
  return body.map(({ line, cells, label }, y) => {
    const expected = label?.replace(/^0+\B/, '') ?? cells.slice(0, `${first + y}`.length);
    if (expected !== `${first + y}`) throw badFile(text.wrongLabel({ line, row: first + y }));
    return { line, cells: cells.slice((label ?? expected).length) };
  });
}

// A row with a slip of the finger in it, or a remark after it, must not pass for text nearby.
function checkNeighbours({ rows, above, below }: Block, width: number): void {
  const looksLikeRow = (line: Line, next: Line): boolean => {
    const singles = line.text.split(SEPARATORS).filter((word) => word.length === 1 && isCell(word));
    if (singles.length >= Math.max(width - 1, 3)) return true;
    const glyphs = [...line.cells];
    if (Math.abs(glyphs.length - width) > 1) {
      const firstStray = glyphs.findIndex((glyph) => !isCell(glyph));
      return Math.abs(line.line - next.line) === 1 && firstStray >= Math.max(width, 4);
    }
    // A few slips, one wrong glyph used throughout, or symbols where a title would have a word.
    const strays = glyphs.filter((glyph) => !isCell(glyph));
    const isSlip = strays.length <= Math.max(1, width / 4) || new Set(strays).size === 1;
    if (glyphs.length === width) return isSlip || !/\p{L}{2}/u.test(line.text);
    return isSlip && strays.length < glyphs.length;
  };
  for (const line of [above, below]) {
    if (!line || columnCount(line) !== undefined || STATEMENT.test(line.cells)) continue;
    const last = rows[rows.length - 1];
    const isNextRow =
      line === below && Number(line.label) === Number(last.label) + 1 && last.cells.length > width;
    // Under column letters every row has its number, so other lines cannot be rows.
    const isRow =
      columnCount(above) === undefined
        ? isNextRow || looksLikeRow(line, line === above ? rows[0] : last)
        : isNextRow || (line.cells.startsWith(`${rows.length + 1}`) && looksLikeRow(line, last));
    if (isRow) {
      const glyph = [...line.cells].find((glyph) => !isCell(glyph)) ?? '';
      throw badFile(text.stray({ line: line.line, glyph }));
    }
  }
}

function isCell(glyph: string): boolean {
  return SURE_CELL.test(glyph.toLowerCase());
}

// Where nothing else stands for an empty cell, a line of dashes that is set out like a row may be one.
function checkRules({ rows, rules }: Block, width: number): void {
  if (rows.some(({ cells }) => /[0.·]/.test(cells))) return;
  for (const { line, cells, text: dashes } of rules) {
    if (cells.length !== width || !/^(-+|_+)$/.test(cells)) continue;
    const next = rows.findLast((row) => row.line < line) ?? rows[0];
    // A 0 cannot lie beside a hidden cell.
    if (next.text.trim().length === dashes.trim().length && !/[*#?]/.test(next.cells)) {
      throw badFile(text.rowOrRule({ line }));
    }
  }
}

// Without labels, rows that a line of words has parted from the rest may belong to the board.
function checkAlone(block: Block, blocks: readonly Block[], width: number): void {
  const isPart = ({ rows }: Block): boolean =>
    rows.length > 1 || (rows[0].cells.length === width && /\D/.test(rows[0].text.trim()));
  const other = blocks.find((one) => one !== block && isPart(one));
  if (!other) return;
  const [first, second] = [block, other].map(({ rows }) => rows[0].line).sort((a, b) => a - b);
  throw badFile(text.twoTables({ first, second }));
}

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
