// What the lines around a table say about it: its size, its mine count, its start cell or its code.
import { columnIndex, isOnBoard, type Grid } from '@minesweeper/core';
import * as text from '@minesweeper/messages/notations';
import { makeCode, parseCode } from '../boards/code.ts';
import { badFile } from '../format.ts';
import type { Layout } from '../layout.ts';
import { isFilled, type TextLine } from './lines.ts';
import type { Table } from './table.ts';

/** How `generate` begins each board. */
export const BOARD_TITLE = /Board \d+x\d+\/\d/;

export interface Stated {
  /** How many mines the board holds. */
  readonly total?: number;
  /** The game's counter, which is the mines less the flags. */
  readonly left?: number;
}

const CAPTION_LINES = 3;
/** No statement is sought further into a line than this. */
const CAPTION_LENGTH = 400;

const SPEC = /\b(\d+)\s*[x×]\s*(\d+)(?:\s*\/\s*(\d+)|\W{1,4}(?:with )?(\d+) (?:mines|bombs)\b)/i;
const SIZE = /^\W*(?:size\W{1,3})?(\d+)\s*[x×]\s*(\d+)\W*$/i;
const TOTAL =
  /^\W*(?:(?:total |number of )?(?:mines|bombs|mine count)(?: total)?[\s:=,;"]{1,9}(\d+)|(\d+) (?:mines?|bombs?))\W*$/i;
const LEFT =
  /(?:mines\W{0,9}(?:left|remaining)|remaining mines)[^\w−-]{0,9}([−-]?\d+)|^\W*?([−-]?\d+) mines? (?:left|remaining)\W*$/i;
const BARE_NUMBERS = /^[\s>"]*(\d{1,6})(?:[\s,;"]+(\d{1,4})(?:[\s,;"]+(\d{1,6}))?)?[\s,;"]*$/;

/** The text around a table, each list running away from it. */
export interface Surroundings {
  /** Up to the board before, if there is one. */
  readonly above: readonly string[];
  readonly below: readonly string[];
  readonly earlier: readonly string[];
}

export function surroundingsOf(table: Table, lines: readonly TextLine[]): Surroundings {
  const between = (from: number, to: number): string[] =>
    lines
      .filter((one) => one.line > from && one.line < to && isFilled(one))
      .map(({ text }) => text);
  return {
    above: between(table.previousEnd, table.firstLine).reverse(),
    below: between(table.rows[table.height - 1].line, Infinity),
    earlier: between(0, table.previousEnd).reverse(),
  };
}

/** The nearest statement of the mine count. It throws if a stated size is not the table's. */
export function statedOf(table: Table, { above, below, earlier }: Surroundings): Stated {
  if ([...above, ...earlier].filter((line) => BOARD_TITLE.test(line)).length > 1) {
    throw badFile(text.severalBoards());
  }
  // Further down, a size may be that of some other board.
  const own = below.filter((line, i) => {
    const spec = SPEC.exec(line.slice(0, CAPTION_LENGTH));
    return i === 0 || !spec || (+spec[1] === table.width && +spec[2] === table.height);
  });
  const counted = bareCount(table, above[0] ?? '');
  const near = statedIn(table, above);
  if (counted !== undefined || near.total !== undefined)
    return { ...near, total: near.total ?? counted };
  if (near.left !== undefined) return near;
  const after = statedIn(table, own);
  return (after.total ?? after.left) === undefined ? statedIn(table, earlier) : after;
}

function statedIn(table: Table, lines: readonly string[]): Stated {
  const nearest = (pattern: RegExp, among: readonly string[] = lines): number[] => {
    for (const line of among) {
      const match = pattern.exec(line.slice(0, CAPTION_LENGTH));
      if (match) return numbersOf(match);
    }
    return [];
  };
  const spec = nearest(SPEC);
  if (spec.length > 0) checkStatedSize(table, spec, false);
  const size = nearest(SIZE, lines.slice(0, CAPTION_LINES));
  if (size.length > 0) checkStatedSize(table, size, true);
  return { total: spec.at(2) ?? nearest(TOTAL).at(0), left: nearest(LEFT).at(0) };
}

/** Reads a line of a count, of a size, or of both. */
function bareCount(table: Table, line: string): number | undefined {
  const match = BARE_NUMBERS.exec(line.slice(0, CAPTION_LENGTH));
  const numbers = match ? numbersOf(match) : [];
  if (numbers.length < 2) return numbers.at(0);
  checkStatedSize(table, numbers, true);
  return numbers.at(2);
}

function numbersOf(match: RegExpExecArray): number[] {
  return match.slice(1).flatMap((digits) => (digits ? Number(digits.replace('−', '-')) : []));
}

// Outside `WxH/M`, people put the rows first as often as the columns.
function checkStatedSize(table: Table, [a, b]: number[], eitherWay: boolean): void {
  const { width, height, rows } = table;
  if ((a === width && b === height) || (eitherWay && a === height && b === width)) return;
  throw badFile(text.sizeDiffers({ statedSize: `${a}x${b}`, line: rows[0].line, width, height }));
}

/**
 * Adds what the lines just above a board tell of it: its share code, or `start D4`. A no-guess board
 * needs no guess only from its start.
 */
export function withCaption(grid: Grid, { above }: Surroundings): Layout {
  const caption = above
    .filter((line) => /\d/.test(line))
    .slice(0, CAPTION_LINES)
    .join('\n');
  const coded = layoutIn(caption);
  if (coded && makeCode({ grid: coded.grid }) === makeCode({ grid })) return coded;

  const [, column, row] = /\bstart\W{1,3}([a-z]{1,3})(\d+)\b/i.exec(caption) ?? [];
  if (!column) return { grid };
  const start = { x: columnIndex(column), y: Number(row) - 1 };
  const isSafe = isOnBoard(grid, start.x, start.y) && !grid.isMine(start.x, start.y);
  return isSafe ? { grid, start } : { grid };
}

function layoutIn(caption: string): Layout | undefined {
  try {
    return parseCode(caption);
  } catch {
    return undefined;
  }
}
