import { define } from '../message.ts';

export const gameOver = define<{ cell: string }>(
  /*i18n*/ { id: 'refusals.gameOver', message: '{cell} cannot be played: the game is over.' },
);
export const offBoard = define<{ cell: string }>(
  /*i18n*/ { id: 'refusals.offBoard', message: '{cell} is off the board.' },
);
export const flagged = define<{ cell: string }>(
  /*i18n*/ { id: 'refusals.flagged', message: '{cell} is flagged; unflag it first to open it.' },
);
export const alreadyOpen = define<{ cell: string }>(
  /*i18n*/ { id: 'refusals.alreadyOpen', message: '{cell} is already open.' },
);
export const notFlagged = define<{ cell: string }>(
  /*i18n*/ { id: 'refusals.notFlagged', message: '{cell} has no flag.' },
);
export const notOpen = define<{ cell: string }>(
  /*i18n*/ {
    id: 'refusals.notOpen',
    message: '{cell} is not an open number, so it cannot be chorded.',
  },
);
export const flagsDiffer = define<{ cell: string }>(
  /*i18n*/ {
    id: 'refusals.flagsDiffer',
    message: '{cell} needs exactly as many flags around it as its number to be chorded.',
  },
);
export const nothingToOpen = define<{ cell: string }>(
  /*i18n*/ { id: 'refusals.nothingToOpen', message: '{cell} has nothing left to open around it.' },
);
