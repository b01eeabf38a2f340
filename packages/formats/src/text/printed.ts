// This program prints two things that are not plain rows: a wide board cut into strips for a narrow
// terminal, and a board with odds in its hidden cells. Both are turned back into plain rows here.
import { columnName } from '@minesweeper/core';
import * as text from '@minesweeper/messages/notations';
import { badFile } from '../format.ts';
import { isFilled, MAX_ROW_LENGTH, type TextLine } from './lines.ts';

export interface Unprinted {
  readonly lines: readonly TextLine[];
  /**
   * For each table that had odds, by the line of its first row: the mines that its odds add up to,
   * flagged cells apart.
   */
  readonly oddsTotals: ReadonlyMap<number, number>;
}

interface Printed {
  /** Where it begins and ends in the list of lines. */
  readonly from: number;
  to: number;
  readonly rows: string[][];
}

const LETTERS = /^[\s>]*[a-z]{1,3}(\s+[a-z]{1,3})*\s*$/i;
const ODDS = /^(ok|\d\d?%|\d\d|100)$/i;
const ODDS_LEGEND = /^[\s>]*ok:/i;

export function unprint(all: readonly TextLine[]): Unprinted {
  const lines = all.filter(isFilled);
  const rewritten = new Map<number, string>();
  const oddsTotals = new Map<number, number>();
  for (let at = 0; at < lines.length; at++) {
    const table = stripAt(lines, at, 0);
    if (!table) continue;
    const firstEnd = table.to;
    addStrips(table, lines);
    at = table.to - 1;
    const hasOdds =
      ODDS_LEGEND.test(lines[table.to]?.text ?? '') ||
      table.rows.some((row) => row.some((cell) => ODDS.test(cell)));
    const isReadable = table.rows.every((row) =>
      row.every((cell) => cell.length === 1 || ODDS.test(cell)),
    );
    // In a board of single characters, two digits together are a slip and not odds.
    const isWidelySpaced =
      /a\s\s+b/i.test(lines[table.from].text) || /%|ok/i.test(table.rows.join());
    const showsOdds = hasOdds && isReadable && isWidelySpaced;
    if (!showsOdds && table.to === firstEnd) continue;

    for (const { line } of lines.slice(table.from, table.to)) rewritten.set(line, '');
    rewritten.set(lines[table.from].line, table.rows[0].map((_, x) => columnName(x)).join(' '));
    table.rows.forEach((row, y) => {
      const cells = showsOdds ? row.map(withoutOdds) : row;
      rewritten.set(lines[table.from + 1 + y].line, `${y + 1} ${cells.join(' ')}`);
    });
    if (showsOdds) oddsTotals.set(lines[table.from + 1].line, totalOf(table.rows.flat()));
  }
  return {
    lines: all.map(({ line, text }) => ({ line, text: rewritten.get(line) ?? text })),
    oddsTotals,
  };
}

function addStrips(table: Printed, lines: readonly TextLine[]): void {
  for (let at = table.to; isLetters(lines[at]); at++) {
    const firstColumn = table.rows[0].length;
    if (columnsNamed(lines[at], firstColumn) === 0 || isLetters(lines[at + 1])) continue;
    // After Z the letters start again, under a line of first letters. Without it, a new board begins.
    if (at === table.to && columnsNamed(lines[at], 0) > 0) return;
    const strip = stripAt(lines, at, firstColumn);
    if (strip?.rows.length !== table.rows.length) {
      throw badFile(text.brokenTable({ line: lines[at].line }));
    }
    strip.rows.forEach((row, y) => table.rows[y].push(...row));
    table.to = strip.to;
    at = table.to - 1;
  }
}

/** The numbered rows under a line of column letters, if that is what stands at this place. */
function stripAt(
  lines: readonly TextLine[],
  from: number,
  firstColumn: number,
): Printed | undefined {
  const width = columnsNamed(lines[from], firstColumn);
  const rows: string[][] = [];
  for (let at = from + 1; width > 0 && at < lines.length; at++) {
    const [label, ...cells] = wordsOf(lines[at]);
    if (label !== `${rows.length + 1}` || cells.length !== width) break;
    rows.push(cells);
  }
  return rows.length > 0 ? { from, to: from + 1 + rows.length, rows } : undefined;
}

/** Long names are stacked, so the line above the rows may hold only their ends. */
function columnsNamed(line: TextLine, firstColumn: number): number {
  if (!isLetters(line)) return 0;
  const names = wordsOf(line);
  const fits = names.every((name, x) => columnName(firstColumn + x).endsWith(name.toUpperCase()));
  return fits ? names.length : 0;
}

function isLetters(line: TextLine | undefined): boolean {
  return line !== undefined && line.text.length <= MAX_ROW_LENGTH && LETTERS.test(line.text);
}

function wordsOf({ text }: TextLine): string[] {
  return text.slice(0, MAX_ROW_LENGTH).match(/[^\s>]+/g) ?? [];
}

function withoutOdds(cell: string): string {
  return cell === '.' ? '0' : ODDS.test(cell) || /m/i.test(cell) ? '*' : cell;
}

function totalOf(cells: readonly string[]): number {
  const percent = (cell: string): number =>
    /m/i.test(cell) ? 100 : ODDS.test(cell) ? parseInt(cell) || 0 : 0;
  return cells.reduce((total, cell) => total + percent(cell), 0) / 100;
}
