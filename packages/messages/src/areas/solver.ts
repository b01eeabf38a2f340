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
export const badEffort = define<{ most: number; effort: number }>(
  /*i18n*/ {
    id: 'solver.badEffort',
    message: 'The effort is a number from 0 to {most}; not {effort}.',
  },
);
