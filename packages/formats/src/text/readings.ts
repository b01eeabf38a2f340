// Reads a text under every notation, and lists the readings that make sense.
import { MinesweeperError, type Size } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/notations';
import { badFile, type ReadOptions } from '../format.ts';
import type { Layout } from '../layout.ts';
import type { TextLine } from './lines.ts';
import {
  legendOf,
  NOTATIONS,
  PLAIN_POSITION,
  type Legend,
  type Notation,
  type Role,
} from './notations.ts';
import type { Unprinted } from './printed.ts';
import { statedOf, surroundingsOf, withCaption, type Stated } from './stated.ts';
import { findTable, type Table } from './table.ts';
import { gridUnder, labelOf, rowsUnder } from './under-notation.ts';

export interface TextReading extends Size {
  readonly notation: Notation;
  readonly label: Message;
  /** Whether it uses only the characters that this program prints. */
  readonly isOwn: boolean;
  /** The same for two readings that give the same board or position. */
  readonly key: string;
  readonly layout?: Layout;
  readonly rows?: readonly string[];
  /** Undefined for a position that does not state it. */
  readonly mines?: number;
}

/** A notation that has all of the text's characters, and under which the text makes no sense. */
export interface Failure {
  readonly kind: Notation['kind'];
  readonly error: MinesweeperError;
}

export interface Readings {
  readonly valid: TextReading[];
  readonly failures: Failure[];
}

const OWN_GLYPHS: Legend = { mine: 'm', safe: '.', hidden: '*', flag: 'f' };

/** It throws if the lines hold no table, or no notation has the table's characters. */
export function readingsOf({ lines, oddsTotals }: Unprinted, options: ReadOptions): Readings {
  const table = findTable(lines);
  const surroundings = surroundingsOf(table, lines);
  const oddsTotal = oddsTotals.get(table.rows[0].line);
  const written = statedOf(table, surroundings);
  const stated =
    oddsTotal === undefined
      ? written
      : statedWithOdds(written, oddsTotal, table, { lines, oddsTotals });
  const total = options.mines ?? stated.total;
  const { width, height } = table;

  const read = (notation: Notation, legend: Legend): TextReading => {
    const isOwn = Object.entries(legend).every(
      ([role, glyphs]) => OWN_GLYPHS[role as Role] === glyphs,
    );
    const label = oddsTotal === undefined ? labelOf(notation, legend) : text.positionOfOdds();
    const common = { notation, label, isOwn, width, height };
    if (notation.kind === 'position') {
      const rows = rowsUnder(notation, legend, table);
      const mines = total ?? minesByCounter(stated, rows);
      const covered = rows.join('').replace(/\d/g, '').length;
      if (notation !== PLAIN_POSITION && mines !== undefined && mines > covered) {
        throw badFile(text.tooFewCovered({ found: covered, stated: mines }));
      }
      return { ...common, key: rows.join(), rows, mines };
    }
    const grid = gridUnder(legend, table);
    // The console shows its counter over a finished board too, where it no longer counts them all.
    const count = total ?? (legend.mine?.includes('m') ? undefined : stated.left || undefined);
    if (count !== undefined && count !== grid.mineCount) {
      throw badFile(text.minesDiffer({ stated: count, found: grid.mineCount }));
    }
    const key = `${width}x${height} ${legend.mine}`;
    return { ...common, key, layout: withCaption(grid, surroundings), mines: grid.mineCount };
  };

  const readings: Readings = { valid: [], failures: [] };
  for (const { notation, legend } of notationsFor(table, options)) {
    if (oddsTotal !== undefined && notation.kind === 'board') continue;
    try {
      readings.valid.push(read(notation, legend));
    } catch (error) {
      if (!(error instanceof MinesweeperError)) throw error;
      readings.failures.push({ kind: notation.kind, error });
    }
  }
  return readings;
}

function notationsFor(
  table: Table,
  { as, wanted }: ReadOptions,
): { notation: Notation; legend: Legend }[] {
  const counts = new Map<string, number>();
  for (const { cells } of table.rows) {
    for (const glyph of cells) counts.set(glyph, (counts.get(glyph) ?? 0) + 1);
  }
  const tried = NOTATIONS.filter(({ id, kind }) => !as || as === id || as === kind).map(
    (notation) => ({ notation, ...legendOf(notation, counts) }),
  );
  const fitting = tried.filter(({ strays }) => strays.length === 0);
  if (fitting.length > 0) return fitting;

  // The nearest notation has the fewest stray characters, and then is of the kind that is wanted.
  const cost = ({ notation, strays }: (typeof tried)[number]): number =>
    2 * strays.length + Number(notation.kind !== (wanted ?? 'board'));
  const { notation, strays } = tried.reduce((best, next) =>
    cost(next) < cost(best) ? next : best,
  );
  const firstStray = (cells: string): string | undefined =>
    [...cells].find((glyph) => strays.includes(glyph));
  const { line, cells } = table.rows.find((row) => firstStray(row.cells)) ?? table.rows[0];
  const message = notation.kind === 'board' ? text.strayInBoard : text.strayInPosition;
  throw badFile(message({ line, glyph: firstStray(cells) ?? '' }));
}

function minesByCounter({ left }: Stated, rows: readonly string[]): number | undefined {
  return left === undefined ? undefined : left + rows.join('').replace(/[^Ff⚑]/g, '').length;
}

/** Odds are rounded, so their sum only confirms a count, and only when it comes this close. */
const ODDS_TOLERANCE = 0.5;

// Odds cover a flag unless it is proved, so the counter and the flags in sight may fall short. The
// count then comes from the game's last board without odds.
function statedWithOdds(stated: Stated, oddsTotal: number, table: Table, all: Unprinted): Stated {
  if (stated.total !== undefined || stated.left === undefined) return stated;
  const total = countBeforeOdds(table, all);
  if (total !== undefined) return { total };
  return Math.abs(stated.left - oddsTotal) < ODDS_TOLERANCE ? stated : {};
}

function countBeforeOdds(
  { width, height }: Size,
  { lines, oddsTotals }: Unprinted,
): number | undefined {
  const isOddsRow = new Set(
    [...oddsTotals.keys()].flatMap((first) =>
      Array.from({ length: height + 1 }, (_, y) => first - 1 + y),
    ),
  );
  const plain: TextLine[] = lines.filter(({ line }) => !isOddsRow.has(line));
  try {
    const table = findTable(plain);
    if (table.width !== width || table.height !== height) return undefined;
    const stated = statedOf(table, surroundingsOf(table, plain));
    const rows = table.rows.map(({ cells }) => cells);
    // A board with its mines shown is the end of an earlier game.
    return rows.some((row) => row.includes('m'))
      ? undefined
      : (stated.total ?? minesByCounter(stated, rows));
  } catch (error) {
    if (error instanceof MinesweeperError) return undefined;
    throw error;
  }
}
