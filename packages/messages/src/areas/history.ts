// Importing and exporting the history.
import { define, type Message } from '../message.ts';

export const imported = define<{ count: number }>(
  /*i18n*/ {
    id: 'history.imported',
    message: '{count, plural, one {Imported {count} game.} other {Imported {count} games.}}',
  },
);
export const known = define<{ count: number }>(
  /*i18n*/ {
    id: 'history.known',
    message:
      '{count, plural, one {{count} was in the history already.} other {{count} were in the history already.}}',
  },
);
export const failed = define<{ count: number }>(
  /*i18n*/ {
    id: 'history.failed',
    message: '{count, plural, one {{count} could not be read.} other {{count} could not be read.}}',
  },
);
export const otherFiles = define<{ count: number }>(
  /*i18n*/ {
    id: 'history.otherFiles',
    message:
      '{count, plural, one {{count} other file was passed over.} other {{count} other files were passed over.}}',
  },
);
export const otherFile = define<{ file: string }>(
  /*i18n*/ {
    id: 'history.otherFile',
    message: '{file} is not a replay or a history, so it was passed over.',
  },
);
export const documents = define<{ count: number }>(
  /*i18n*/ {
    id: 'history.documents',
    message:
      '{count, plural, one {{count} item of progress was brought up to date.} other {{count} items of progress were brought up to date.}}',
  },
);
export const stopped = define(
  /*i18n*/ {
    id: 'history.stopped',
    message: 'The import was stopped. Import the same files again to add the rest.',
  },
);
export const inFile = define<{ file: string; problem: Message }>(
  /*i18n*/ { id: 'history.inFile', message: '{file}: {problem}' },
);
export const atLine = define<{ line: number; problem: Message }>(
  /*i18n*/ { id: 'history.atLine', message: 'Line {line}: {problem}' },
);
export const atItem = define<{ item: number; problem: Message }>(
  /*i18n*/ { id: 'history.atItem', message: 'Item {item}: {problem}' },
);
export const lineTooLong = define<{ megabytes: number }>(
  /*i18n*/ { id: 'history.lineTooLong', message: 'It is over {megabytes} MB long.' },
);
export const notAGame = define(
  /*i18n*/ { id: 'history.notAGame', message: 'It is not a game, or it is cut short or damaged.' },
);
export const damagedDocument = define(
  /*i18n*/ {
    id: 'history.damagedDocument',
    message: 'It is an item of a player’s progress, but it is damaged.',
  },
);
export const damagedJson = define(
  /*i18n*/ {
    id: 'history.damagedJson',
    message: 'It begins as JSON, but is cut short or damaged.',
  },
);
export const notAHistory = define(
  /*i18n*/ { id: 'history.notAHistory', message: 'It is JSON, but not a history.' },
);
export const csv = define(
  /*i18n*/ {
    id: 'history.csv',
    message: 'A CSV export holds figures, not games. Import the history file instead.',
  },
);
export const database = define(
  /*i18n*/ {
    id: 'history.database',
    message:
      'A database cannot be imported. Set MINESWEEPER_HOME to its folder, run "minesweeper scores export FILE", and import that file.',
  },
);
export const newer = define(
  /*i18n*/ {
    id: 'history.newer',
    message: 'A newer version wrote this history. Update the game to import it.',
  },
);
export const damagedZip = define<{ cause: string }>(
  /*i18n*/ { id: 'history.damagedZip', message: 'The zip cannot be read: {cause}.' },
);
export const zipTooLarge = define<{ gigabytes: number }>(
  /*i18n*/ {
    id: 'history.zipTooLarge',
    message: 'The zip unpacks to over {gigabytes} GB. Unpack it, and import the folder.',
  },
);
export const zipTooMany = define<{ count: number }>(
  /*i18n*/ {
    id: 'history.zipTooMany',
    message: 'The zip holds over {count, number} files. Unpack it, and import the folder.',
  },
);
export const zipNotAFile = define(
  /*i18n*/ {
    id: 'history.zipNotAFile',
    message: 'A zip can be read only from a file of its own, not from a pipe or from another zip.',
  },
);
