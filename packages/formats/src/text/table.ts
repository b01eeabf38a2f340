// Finds the rows of a board or position in pasted text, and takes their labels off.
import { checkSize } from '@minesweeper/core';
import { badFile } from '../format.ts';
import { MAX_ROW_LENGTH, type TextLine } from './lines.ts';

export interface Row {
  /** Its line in the text, from 1. */
  readonly line: number;
  /** A lower-case character for each cell. */
  readonly cells: string;
}

interface Line extends Row, TextLine {
  /** The number that it starts with, if that stands apart from the rest. */
  readonly label?: string;
}

/** Lines of cells that follow one another, and the other lines next to them. */
interface Block {
  readonly rows: Line[];
  readonly above?: Line;
  below?: Line;
}

const SEPARATORS = /[\s,;:|"'`()[\]│>]+/g;
const NOT_A_CELL = /[^\d.*#?fmx]/g;
const SIZE_OR_DATE = /\d[-/]\d/;
const TITLE = /^(\d+x\d+|\d\d?\.\d\d?\.\d{4})$/;
const RULE = /^[-+=_~─-╿]*$/;

/** Of several labelled boards, as in a copy of a whole game, this gives the last. */
export function findRows(lines: readonly TextLine[]): Row[] {
  const blocks = blocksOf(lines).map(withoutCaptions);
  const boards = blocks.filter(({ rows }) => rows.length > 1);
  const labelled = boards.findLast(({ above }) => columnCount(above) !== undefined);
  const block = labelled ?? boards.at(-1);
  if (!block) throw badFile('It has no rows of cells, or only one.');

  const rows = withoutLabels(block);
  const width = columnCount(block.above) ?? commonest(rows.map(({ cells }) => cells.length));
  checkNeighbours(block, width);
  if (!labelled && boards.length > 1) {
    const [first, second] = boards.map(({ rows }) => rows[0].line);
    throw badFile(`It has rows from line ${first} and more from line ${second}. Keep one board.`);
  }
  const ragged = rows.find(({ cells }) => cells.length !== width);
  if (ragged) {
    throw badFile(
      `Line ${ragged.line} has ${ragged.cells.length} cell${ragged.cells.length === 1 ? '' : 's'}, but should have ${width}.`,
    );
  }
  checkSize({ width, height: rows.length });
  return rows;
}

export function hasRows(lines: readonly TextLine[]): boolean {
  // Taking every line of a huge foreign text apart would take seconds, so its first word goes first.
  return lines.some((line) => !/^\W*[a-eg-ln-wyz]/i.test(line.text) && blocksOf([line]).length > 0);
}

/** Whether there are rows with mines or hidden cells, which no mere dates or numbers have. */
export function showsBoard(lines: readonly TextLine[]): boolean {
  return blocksOf(lines).some(({ rows }) => rows.slice(1).some(({ cells }) => /[m*]/.test(cells)));
}

function blocksOf(lines: readonly TextLine[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let above: Line | undefined;
  for (const { line: number, text: whole } of lines) {
    const text = whole.slice(0, MAX_ROW_LENGTH);
    const cells = text.replace(SEPARATORS, '').toLowerCase();
    if (RULE.test(cells)) continue;
    const label = /^ ?(\d+)\.? ./.exec(text.slice(0, 80).replace(SEPARATORS, ' '))?.[1];
    const line = { line: number, text, cells, label };
    if (cells.search(NOT_A_CELL) < 0) {
      if (!open) blocks.push((open = { rows: [], above }));
      open.rows.push(line);
    } else {
      if (open) open.below = line;
      open = undefined;
      above = line;
    }
  }
  return blocks;
}

// A title such as `8x8`, a date, a lone `#` or a rule of stars or dots is made of the same characters.
function withoutCaptions(block: Block): Block {
  const isCaption = ([edge, next, after]: Line[]): boolean => {
    if (!after || edge.cells.length === next.cells.length) return false;
    const standsApart = Math.abs(edge.line - next.line) > Math.abs(next.line - after.line);
    const isFarOff = Math.abs(edge.cells.length - next.cells.length) > 2;
    const isRule = /^(#|([*#.])\2\2+)$/.test(edge.text.trim()) && /\S \S/.test(next.text);
    return (standsApart && isFarOff) || isRule || (TITLE.test(edge.cells) && next.cells.length > 5);
  };
  const { rows } = block;
  const [top, bottom] = [rows.slice(0, 3), rows.slice(-3).reverse()].map(isCaption);
  return { ...block, rows: rows.slice(top ? 1 : 0, bottom ? -1 : undefined) };
}

/** How many columns a line of letters names: `A B C`, running on as `Z AA AB` or `Z A B`. */
function columnCount(line: Line | undefined): number | undefined {
  if (!line?.cells.startsWith('ab')) return undefined;
  const { cells } = line;
  const isPaired = cells.startsWith('aaab', 26) || cells.slice(26) === 'aa';
  const letters = isPaired ? cells.slice(0, 26) + cells.slice(26).replace(/.(.)/g, '$1') : cells;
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
  const isLabelled =
    columns === undefined
      ? rises(body)
      : rises(body) || body.every(({ cells }) => cells.length > columns);
  if (!isLabelled) return rows;

  const first = body[0].label === '0' ? 0 : 1;
  return body.map(({ line, cells, label }, y) => {
    const expected = label?.replace(/^0+\B/, '') ?? cells.slice(0, `${first + y}`.length);
    if (expected !== `${first + y}`) throw badFile(`Line ${line} should be row ${first + y}.`);
    return { line, cells: cells.slice((label ?? expected).length) };
  });
}

// A row with a slip of the finger in it, or a remark after it, must not pass for text nearby.
function checkNeighbours({ rows, above, below }: Block, width: number): void {
  const looksLikeRow = ({ line, text, cells }: Line, next: Line): boolean => {
    const singles = text.split(SEPARATORS).filter((word) => /^[\d.*#?fmx]$/i.test(word));
    if (singles.length >= Math.max(width - 1, 3)) return true;
    if (Math.abs(cells.length - width) > 1) {
      return Math.abs(line - next.line) === 1 && cells.search(NOT_A_CELL) >= Math.max(width, 4);
    }
    // A few slips, or one wrong glyph used throughout.
    const strays = cells.match(NOT_A_CELL) ?? [];
    const isSlip = strays.length <= Math.max(1, width / 4) || new Set(strays).size === 1;
    return isSlip && (strays.length < cells.length || cells.length === width);
  };
  for (const line of [above, below]) {
    if (!line || columnCount(line) !== undefined || SIZE_OR_DATE.test(line.cells)) continue;
    const last = rows[rows.length - 1];
    const isNextRow =
      line === below && Number(line.label) === Number(last.label) + 1 && last.cells.length > width;
    if (isNextRow || looksLikeRow(line, line === above ? rows[0] : last)) {
      const [stray] = line.cells.slice(line.cells.search(NOT_A_CELL));
      throw badFile(`Line ${line.line} has "${stray}", which is not a cell.`);
    }
  }
}

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
