import { define, type Value } from '../message.ts';

export { wrongFlag } from './labels.ts';

// What a screen reader says of a cell.
export const empty = define(/*i18n*/ { id: 'board.empty', message: 'empty' });
export const hidden = define(/*i18n*/ { id: 'board.hidden', message: 'hidden' });
export const flag = define(/*i18n*/ { id: 'board.flag', message: 'flag' });
export const mine = define(/*i18n*/ { id: 'board.mine', message: 'mine' });
export const exploded = define(/*i18n*/ { id: 'board.exploded', message: 'exploded mine' });
export const covered = define(/*i18n*/ { id: 'board.covered', message: 'covered' });
export const markStart = define(/*i18n*/ { id: 'board.markStart', message: 'start here' });
export const markBecause = define(/*i18n*/ { id: 'board.markBecause', message: 'in the hint' });
export const markSafe = define(/*i18n*/ { id: 'board.markSafe', message: 'safe' });
export const markMine = define(/*i18n*/ { id: 'board.markMine', message: 'proved a mine' });
export const markSuggested = define(/*i18n*/ { id: 'board.markSuggested', message: 'suggested' });
export const markMove = define(/*i18n*/ { id: 'board.markMove', message: 'this move' });
export const risk = define<{ percent: Value }>(
  /*i18n*/ { id: 'board.risk', message: '{percent}% risk' },
);
export const around = define<{ cell: Value; neighbours: Value }>(
  /*i18n*/ { id: 'board.around', message: 'Around {cell}: {neighbours}.' },
);

// What a move did.
export const flagged = define<{ cell: Value; left: number }>(
  /*i18n*/ {
    id: 'board.flagged',
    message: 'Flagged {cell}, {left, plural, one {{left} mine} other {{left} mines}} left.',
  },
);
export const unflagged = define<{ cell: Value; left: number }>(
  /*i18n*/ {
    id: 'board.unflagged',
    message: 'Unflagged {cell}, {left, plural, one {{left} mine} other {{left} mines}} left.',
  },
);
export const openedMany = define<{ count: number; cell: Value }>(
  /*i18n*/ {
    id: 'board.openedMany',
    message: 'Opened {count, plural, one {{count} cell} other {{count} cells}} around {cell}.',
  },
);
export const openedOne = define<{ cell: Value; shows: Value }>(
  /*i18n*/ { id: 'board.openedOne', message: 'Opened {cell}: {shows}.' },
);

// Why a move did nothing.
export const alreadyFlagged = define<{ cell: Value }>(
  /*i18n*/ { id: 'board.alreadyFlagged', message: '{cell} already has a flag.' },
);
