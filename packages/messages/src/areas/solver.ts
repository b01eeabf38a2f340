import { define, type List } from '../message.ts';

export const numberAt = define<{ number: number; cell: string }>(
  /*i18n*/ { id: 'solver.numberAt', message: 'the {number} at {cell}' },
);
export const moreNumbers = define<{ count: number }>(
  /*i18n*/ { id: 'solver.moreNumbers', message: '{count} more' },
);
export const numbersConflict = define<{ numbers: List; count: number }>(
  /*i18n*/ {
    id: 'solver.numbersConflict',
    message:
      '{count, plural, =1 {This position is impossible: {numbers} cannot be right.} =2 {This position is impossible: {numbers} cannot both be right.} other {This position is impossible: {numbers} cannot all be right.}}',
  },
);
export const totalConflicts = define<{ numbers: List; mines: number }>(
  /*i18n*/ {
    id: 'solver.totalConflicts',
    message:
      'This position is impossible: no layout of {mines, plural, one {{mines} mine} other {{mines} mines}} fits {numbers}.',
  },
);
export const tooFewHidden = define<{ mines: number; hidden: number }>(
  /*i18n*/ {
    id: 'solver.tooFewHidden',
    message:
      'This position is impossible: it has {mines, plural, one {{mines} mine} other {{mines} mines}}, but {hidden, plural, one {{hidden} hidden cell} other {{hidden} hidden cells}}.',
  },
);
export const wrongRowCount = define<{ board: string; height: number; width: number; rows: number }>(
  /*i18n*/ {
    id: 'solver.wrongRowCount',
    message:
      'A position of {board} has {height} rows of {width} cells, each *, F or 0 to 8; this has {rows} rows.',
  },
);
export const badRow = define<{ board: string; height: number; width: number; row: number }>(
  /*i18n*/ {
    id: 'solver.badRow',
    message:
      'A position of {board} has {height} rows of {width} cells, each *, F or 0 to 8; row {row} is not like that.',
  },
);
export const badEffort = define<{ most: number; value: string }>(
  /*i18n*/ {
    id: 'solver.badEffort',
    message: 'The effort is a number from 0 to {most}; not {value}.',
  },
);
export const badBudget = define<{ value: string }>(
  /*i18n*/ { id: 'solver.badBudget', message: 'A budget is a number of steps; not {value}.' },
);
export const badCandidates = define<{ value: string }>(
  /*i18n*/ {
    id: 'solver.badCandidates',
    message: 'The number of candidates is a whole number from 1; not {value}.',
  },
);
export const badSeed = define<{ value: string }>(
  /*i18n*/ { id: 'solver.badSeed', message: 'A seed is some text; not {value}.' },
);
export const badOptions = define<{ value: string }>(
  /*i18n*/ { id: 'solver.badOptions', message: 'The options are an object; not {value}.' },
);
export const badSpec = define<{ value: string }>(
  /*i18n*/ {
    id: 'solver.badSpec',
    message: 'A kind of board is an object with "width", "height" and "mines"; not {value}.',
  },
);
export const notAPosition = define(
  /*i18n*/ {
    id: 'solver.notAPosition',
    message:
      'A position is an object with "width", "height", "mines" and "rows", such as readPosition or toPosition gives.',
  },
);
export const rowsNotText = define(
  /*i18n*/ { id: 'solver.rowsNotText', message: 'The rows of a position are a list of strings.' },
);
export const notCells = define(
  /*i18n*/ {
    id: 'solver.notCells',
    message: 'Cells are given as a list of objects with "x" and "y".',
  },
);
export const notMoves = define(
  /*i18n*/ {
    id: 'solver.notMoves',
    message: 'Moves are given as a list, and each move as a list of up to 8 cells.',
  },
);
export const badNumber = define<{ value: string }>(
  /*i18n*/ { id: 'solver.badNumber', message: 'A cell shows 0 to 8, not {value}.' },
);
export const offBoard = define<{ x: string; y: string }>(
  /*i18n*/ { id: 'solver.offBoard', message: 'The cell ({x}, {y}) is not on the board.' },
);
