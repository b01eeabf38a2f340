import { define, type Value } from '../message.ts';

export const newer = define<{ version: number }>(
  /*i18n*/ {
    id: 'records.newer',
    message:
      'This game was recorded by a newer version (record version {version}). Update the game to open it.',
  },
);
export const damaged = define<{ reason: Value }>(
  /*i18n*/ { id: 'records.damaged', message: 'The game record is damaged. {reason}' },
);
export const badKey = define<{ key: string }>(
  /*i18n*/ { id: 'records.badKey', message: 'Its "{key}" is missing or not valid.' },
);
export const notAnObject = define(
  /*i18n*/ { id: 'records.notAnObject', message: 'It is not an object.' },
);
export const tooDeep = define<{ limit: number }>(
  /*i18n*/ { id: 'records.tooDeep', message: 'It is nested more than {limit} levels deep.' },
);
export const minesDiffer = define<{ stated: number; found: number }>(
  /*i18n*/ { id: 'records.minesDiffer', message: 'It states {stated} mines, but lists {found}.' },
);
export const startOffBoard = define(
  /*i18n*/ { id: 'records.startOffBoard', message: 'Its start cell is off the board.' },
);
export const badMove = define<{ move: number }>(
  /*i18n*/ { id: 'records.badMove', message: 'Move {move} cannot be played.' },
);
export const timeRunsBack = define<{ move: number }>(
  /*i18n*/ { id: 'records.timeRunsBack', message: 'Time runs backwards after move {move}.' },
);
export const outcomeDiffers = define<{ actual: string; claimed: string }>(
  /*i18n*/ {
    id: 'records.outcomeDiffers',
    message: 'Its moves leave the game {actual}, not {claimed}.',
  },
);
export const severalGames = define(
  /*i18n*/ {
    id: 'records.severalGames',
    message: 'It holds several games. Import them into the scores.',
  },
);
export const notWholeJson = define(
  /*i18n*/ { id: 'records.notWholeJson', message: 'It is not one whole JSON object.' },
);
export const noGames = define(
  /*i18n*/ { id: 'records.noGames', message: 'It is a history with no games.' },
);
export const tooManyParts = define<{ limit: number }>(
  /*i18n*/ {
    id: 'records.tooManyParts',
    message: 'The JSON has more than {limit} lists and objects.',
  },
);
export const tooManyEvents = define<{ limit: number }>(
  /*i18n*/ { id: 'records.tooManyEvents', message: 'It has more than {limit} mouse events.' },
);
