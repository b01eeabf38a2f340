// Why a share code cannot be read.
import { define } from '../message.ts';

export const startOffBoard = define(
  /*i18n*/ { id: 'codes.startOffBoard', message: 'The start cell is not on the board.' },
);
export const severalCodes = define(
  /*i18n*/ { id: 'codes.severalCodes', message: 'There are several codes. Give just one.' },
);
export const damagedCode = define(
  /*i18n*/ {
    id: 'codes.damagedCode',
    message: 'This code is damaged or incomplete. Copy the whole code or link again.',
  },
);
export const codeOfPosition = define(
  /*i18n*/ {
    id: 'codes.codeOfPosition',
    message: 'This code holds a position, which does not tell where the mines are.',
  },
);
export const newerCode = define(
  /*i18n*/ {
    id: 'codes.newerCode',
    message: 'This code comes from a newer version of the game. Update the game to play it.',
  },
);
