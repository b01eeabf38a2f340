import { define, type Value } from '../message.ts';

// What a text was read as.
export const board = define<{ mine: string }>(
  /*i18n*/ { id: 'notations.board', message: 'a board with {mine} for a mine' },
);
export const boardWithBlanks = define<{ mine: string }>(
  /*i18n*/ {
    id: 'notations.boardWithBlanks',
    message: 'a board with {mine} for a mine and a blank for 0',
  },
);
export const position = define<{ hidden: string }>(
  /*i18n*/ { id: 'notations.position', message: 'a position with {hidden} for a hidden cell' },
);
export const positionWithZero = define<{ hidden: string; zero: string }>(
  /*i18n*/ {
    id: 'notations.positionWithZero',
    message: 'a position with {hidden} for a hidden cell and {zero} for 0',
  },
);
export const positionWithBlanks = define<{ hidden: string }>(
  /*i18n*/ {
    id: 'notations.positionWithBlanks',
    message: 'a position with {hidden} for a hidden cell and a blank for 0',
  },
);
export const positionOfBlanks = define(
  /*i18n*/ {
    id: 'notations.positionOfBlanks',
    message: 'a position with a blank for a hidden cell',
  },
);
export const positionOfOdds = define(
  /*i18n*/ { id: 'notations.positionOfOdds', message: 'a position with odds for its hidden cells' },
);
export const readAs = define<{ notation: Value }>(
  /*i18n*/ { id: 'notations.readAs', message: 'Read as {notation}.' },
);

// What the reader has to be told.
export const ambiguous = define<{ readings: Value }>(
  /*i18n*/ { id: 'notations.ambiguous', message: 'The text could be {readings}. Choose one.' },
);
export const missingMines = define<{ width: number; height: number }>(
  /*i18n*/ {
    id: 'notations.missingMines',
    message: 'The number of mines is missing. Put it above the rows, as {width}x{height}/N.',
  },
);
export const theNotation = define(
  /*i18n*/ { id: 'notations.theNotation', message: 'The way to read the text' },
);

// Why a text cannot be read.
export const neither = define<{ reason: Value; cause: Value }>(
  /*i18n*/ { id: 'notations.neither', message: 'As a board: {reason} As a position: {cause}' },
);
export const tooManyLines = define<{ limit: number }>(
  /*i18n*/ { id: 'notations.tooManyLines', message: 'The text has more than {limit} lines.' },
);
export const noRows = define(
  /*i18n*/ { id: 'notations.noRows', message: 'It has no rows of cells, or only one.' },
);
export const twoTables = define<{ first: number; second: number }>(
  /*i18n*/ {
    id: 'notations.twoTables',
    message: 'It has rows from line {first} and more from line {second}. Keep one board.',
  },
);
export const severalBoards = define(
  /*i18n*/ { id: 'notations.severalBoards', message: 'It holds several boards. Keep one.' },
);
export const ragged = define<{ line: number; count: number; width: number }>(
  /*i18n*/ {
    id: 'notations.ragged',
    message:
      'Line {line} has {count, plural, one {{count} cell} other {{count} cells}}, but should have {width}.',
  },
);
export const wrongLabel = define<{ line: number; row: number }>(
  /*i18n*/ { id: 'notations.wrongLabel', message: 'Line {line} should be row {row}.' },
);
export const stray = define<{ line: number; glyph: string }>(
  /*i18n*/ { id: 'notations.stray', message: 'Line {line} has "{glyph}", which is not a cell.' },
);
export const strayInBoard = define<{ line: number; glyph: string }>(
  /*i18n*/ {
    id: 'notations.strayInBoard',
    message: 'Line {line} has "{glyph}". A board has m for a mine, and a dot or 0 to 8 elsewhere.',
  },
);
export const strayInPosition = define<{ line: number; glyph: string }>(
  /*i18n*/ {
    id: 'notations.strayInPosition',
    message:
      'Line {line} has "{glyph}". A position has * for a hidden cell, F for a flag, and 0 to 8.',
  },
);
export const rowOrRule = define<{ line: number }>(
  /*i18n*/ {
    id: 'notations.rowOrRule',
    message:
      'Line {line} could be a row of cells or a rule. Remove it, or write its cells as the other rows do.',
  },
);
export const rowOrGap = define<{ line: number; width: number; height: number }>(
  /*i18n*/ {
    id: 'notations.rowOrGap',
    message:
      'Line {line} is empty, and could be a row of cells or a gap. Remove it, or write the size {width}x{height} above the rows.',
  },
);
export const columnOrGap = define<{ width: number; height: number }>(
  /*i18n*/ {
    id: 'notations.columnOrGap',
    message:
      'The last column is empty, and could be cells or a gap. Remove it, or write the size {width}x{height} above the rows.',
  },
);
export const brokenTable = define<{ line: number }>(
  /*i18n*/ {
    id: 'notations.brokenTable',
    message: 'The rows under the column letters in line {line} are incomplete.',
  },
);
export const wrongNumber = define<{ line: number; number: number; cell: string; around: number }>(
  /*i18n*/ {
    id: 'notations.wrongNumber',
    message: 'Line {line} has {number} at {cell}, but the mines around it number {around}.',
  },
);
export const numberTooHigh = define<{ line: number; number: number; cell: string; around: number }>(
  /*i18n*/ {
    id: 'notations.numberTooHigh',
    message:
      'Line {line} has {number} at {cell}, but the unopened cells around it number {around}.',
  },
);
export const zeroBesideHidden = define<{ line: number; cell: string }>(
  /*i18n*/ {
    id: 'notations.zeroBesideHidden',
    message: 'Line {line} would have a 0 at {cell}, next to a hidden cell.',
  },
);
export const nothingHidden = define(
  /*i18n*/ { id: 'notations.nothingHidden', message: 'It has no hidden cell.' },
);
export const minesDiffer = define<{ stated: number; found: number }>(
  /*i18n*/ { id: 'notations.minesDiffer', message: 'It states {stated} mines, but shows {found}.' },
);
export const sizeDiffers = define<{
  statedSize: string;
  line: number;
  width: number;
  height: number;
}>(
  /*i18n*/ {
    id: 'notations.sizeDiffers',
    message: 'It states {statedSize}, but the rows from line {line} are {width}x{height}.',
  },
);
export const tooFewCovered = define<{ found: number; stated: number }>(
  /*i18n*/ {
    id: 'notations.tooFewCovered',
    message: 'It has {found} unopened cells, too few for {stated} mines.',
  },
);
