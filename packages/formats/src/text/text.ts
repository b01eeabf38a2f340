// Boards and positions as rows of text, from this program or any other. The text is read under each
// of the notations. If one reading is valid it is taken, and if several differ the reader must choose.
import { checkSpec, MinesweeperError, type Position } from '@minesweeper/core';
import * as text from '@minesweeper/messages/notations';
import { positionNotBoard, textBoard } from '@minesweeper/messages/reading';
import { badFile, type Contents, type Reader, type ReadOptions } from '../format.ts';
import { parseJson } from '../json.ts';
import { agrees } from './agreement.ts';
import { withBlanks, type WithBlanks } from './blanks.ts';
import { hasRows } from './blocks.ts';
import { FENCE, linesOf, type TextLine } from './lines.ts';
import { PLAIN_POSITION } from './notations.ts';
import { unprint, type Unprinted } from './printed.ts';
import { AmbiguousTextError, MissingMinesError } from './questions.ts';
import { readingsOf, type Readings, type TextReading } from './readings.ts';
import type { Margin } from './spreadsheet.ts';

export const rowsOfText: Reader = {
  name: 'text',
  title: textBoard,
  extensions: [],
  claim: (source) => hasRows(rowLinesOf(source.text)) && 'maybe',
  read: (source, options) => readRows(rowLinesOf(source.text), options),
};

export function readRows(lines: readonly TextLine[], options: ReadOptions): Contents {
  return choose(allReadings(lines, options), options);
}

/** JSON may hold all of its rows on one line, so each is given a line of its own. */
function rowLinesOf(source: string): TextLine[] {
  const isList = /^\s*(```\w*\s*)?\[\s*["'[]/.test(source);
  const value = isList && parseJson(source.replace(FENCE, '').replaceAll("'", '"'));
  const isCell = (cell: unknown): boolean => typeof cell !== 'object';
  const isRow = (row: unknown): boolean =>
    typeof row === 'string' || (Array.isArray(row) && row.every(isCell));
  if (!Array.isArray(value) || !value.every(isRow)) return linesOf(source);
  const cellOf = (cell: unknown): string => ` ${typeof cell === 'boolean' ? +cell : String(cell)} `;
  const rows = (value as (string | unknown[])[]).map((row) =>
    typeof row === 'string' ? `|${row}|` : `|${row.map(cellOf).join('|')}|`,
  );
  return linesOf(rows.join('\n'));
}

// Blanks that could be either cells or padding give readings both ways.
function allReadings(source: readonly TextLine[], options: ReadOptions): Readings {
  const plain = unprint(source);
  const blanks = withBlanks(plain.lines);
  if (!blanks) return readingsOf(plain, options);
  const cellReadings = readingsOfBlanks(plain, blanks, options);
  if (blanks.isCertain) {
    if (cellReadings.length > 0) return { valid: cellReadings, failures: [] };
    return readingsOf({ ...plain, lines: blanks.lines }, options);
  }
  const asPadding = attempt(plain, options);
  if (!(asPadding instanceof MinesweeperError)) {
    return { ...asPadding, valid: [...asPadding.valid, ...cellReadings] };
  }
  if (cellReadings.length > 0) return { valid: cellReadings, failures: [] };
  throw asPadding;
}

// Each margin is tried as cells and as space. A mine beside it or a stated size may show which it is.
function readingsOfBlanks(
  plain: Unprinted,
  { lines, margins }: WithBlanks,
  options: ReadOptions,
): TextReading[] {
  const choices = margins.reduce<Margin[][]>(
    (without, margin) => [...without, ...without.map((others) => [...others, margin])],
    [[]],
  );
  const fitting = choices.flatMap((trimmed) => {
    const rest = trimmed.reduce((kept, margin) => margin.trim(kept), lines);
    const readings = attempt({ ...plain, lines: rest }, options);
    const valid = readings instanceof MinesweeperError ? [] : readings.valid;
    return valid.length > 0 ? { trimmed, valid } : [];
  });
  if (fitting.length < 2) return fitting.at(0)?.valid ?? [];
  const [largest, other] = fitting;
  const [doubtful] = other.trimmed.filter((margin) => !largest.trimmed.includes(margin));
  throw badFile(doubtful.question(largest.valid[0]));
}

function attempt(source: Unprinted, options: ReadOptions): Readings | MinesweeperError {
  try {
    return readingsOf(source, options);
  } catch (error) {
    if (error instanceof MinesweeperError) return error;
    throw error;
  }
}

function choose({ valid, failures }: Readings, { wanted }: ReadOptions): Contents {
  const distinct = valid.filter(({ key }, i) => valid.findIndex((one) => one.key === key) === i);
  const boards = distinct.filter(({ layout }) => layout);
  const positions = distinct.filter(({ rows }) => rows);
  const [boardError, positionError] = ['board', 'position'].map(
    (kind) => failures.find((failure) => failure.kind === kind)?.error,
  );

  // Only a board has a start cell.
  if (boards.at(0)?.layout?.start) return theOnly(boards);
  const rivals = positions.filter((position) => !boards.some((board) => agrees(position, board)));
  if (wanted === 'board' && boards.length > 0) return theOnly([...boards, ...rivals]);
  if (wanted === 'board' && positions.length > 0) {
    // With no count to speak for a position, this is more likely a board with a slip in it.
    if (boardError && positions[0].mines === undefined) throw boardError;
    throw badFile(positionNotBoard());
  }
  if (boards.length === 1 && positions.length === 1 && positions[0].notation === PLAIN_POSITION) {
    // The console's position is also a board once only mines are hidden.
    if (wanted === 'position') return theOnly(positions);
    const board = theOnly([...boards, ...rivals]);
    return { ...(positions[0].mines !== undefined && theOnly(positions)), ...board };
  }
  if (distinct.length > 0) return theOnly(distinct);
  if (boardError && positionError && wanted !== 'board') {
    throw badFile(text.neither({ reason: boardError.reason, cause: positionError.reason }));
  }
  throw boardError ?? positionError ?? badFile(positionNotBoard());
}

function theOnly(readings: readonly TextReading[]): Contents {
  if (readings.length > 1) {
    const isAlone = (kind: string): boolean =>
      readings.filter(({ notation }) => notation.kind === kind).length === 1;
    throw new AmbiguousTextError(
      readings.map(({ notation: { id, kind }, label }) => ({
        as: isAlone(kind) ? kind : id,
        label,
      })),
    );
  }
  const [reading] = readings;
  const { layout, notation, label, isOwn } = reading;
  return {
    ...(layout ? { layout } : { position: positionIn(reading) }),
    ...(!isOwn && { notation: { id: notation.id, label } }),
  };
}

function positionIn({ width, height, mines, rows = [] }: TextReading): Position {
  if (mines === undefined) throw new MissingMinesError({ width, height });
  checkSpec({ width, height, mines });
  return { width, height, mines, rows };
}
