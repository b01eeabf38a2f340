// What can go wrong with stored data, and what the upgrade of a data folder says.
import { define, type Message } from '../message.ts';

export const damagedGames = define<{ id: string; others: number }>(
  /*i18n*/ {
    id: 'storage.damagedGames',
    message:
      '{others, plural, =0 {The stored game {id} is damaged, and was set aside. Importing a backup restores it.} other {The stored game {id} and {others} more are damaged, and were set aside. Importing a backup restores them.}}',
  },
);
export const newerGames = define<{ id: string; others: number }>(
  /*i18n*/ {
    id: 'storage.newerGames',
    message:
      '{others, plural, =0 {A newer version wrote the game {id}, so it was left as it is. Update to use it.} other {A newer version wrote the game {id} and {others} more, so they were left as they are. Update to use them.}}',
  },
);
export const newerData = define(
  /*i18n*/ {
    id: 'storage.newerData',
    message: 'A newer version wrote this data. Update the game.',
  },
);
export const newerDatabase = define<{ file: string }>(
  /*i18n*/ {
    id: 'storage.newerDatabase',
    message: 'A newer version wrote {file}, so it was left as it is. Update the game.',
  },
);
export const damagedDatabase = define<{ file: string }>(
  /*i18n*/ {
    id: 'storage.damagedDatabase',
    message:
      'The database {file} is damaged, and was left as it is. Move it out of that folder to start afresh, and then bring your games back with "minesweeper scores import BACKUP".',
  },
);
export const diskFull = define<{ folder: string }>(
  /*i18n*/ { id: 'storage.diskFull', message: 'Cannot save in {folder}: the disk is full.' },
);
export const notWritable = define<{ folder: string }>(
  /*i18n*/ {
    id: 'storage.notWritable',
    message: 'Cannot save in {folder}: it is read-only, or permission is denied.',
  },
);
export const busy = define<{ file: string }>(
  /*i18n*/ {
    id: 'storage.busy',
    message: 'Another program has kept {file} locked for too long. Close it, and try again.',
  },
);
export const diskFailed = define<{ folder: string; cause: string }>(
  /*i18n*/ { id: 'storage.diskFailed', message: 'Cannot use the data in {folder}: {cause}.' },
);
export const noDriver = define<{ system: string }>(
  /*i18n*/ {
    id: 'storage.noDriver',
    message:
      'Scores and unfinished games cannot be kept, because the database library libsql did not load on {system}. Run "npm install" again without leaving out optional packages. On Windows on Arm, use the x64 build of Node. The web client ("minesweeper web") keeps scores on any system.',
  },
);
export const browserFull = define(
  /*i18n*/ { id: 'storage.browserFull', message: 'This browser’s storage is full.' },
);
export const browserRefuses = define<{ cause: string }>(
  /*i18n*/ { id: 'storage.browserRefuses', message: 'This browser refuses storage: {cause}' },
);
export const damagedItem = define<{ place: string }>(
  /*i18n*/ {
    id: 'storage.damagedItem',
    message: 'Damaged data was passed over, and is kept in this browser’s storage as {place}.',
  },
);

export const upgrading = define<{ done: number; total: number }>(
  /*i18n*/ {
    id: 'storage.upgrading',
    message: 'Moving your games into the new database: {done} of {total}.',
  },
);
export const upgraded = define<{ games: number; folder: string }>(
  /*i18n*/ {
    id: 'storage.upgraded',
    message:
      '{games, plural, =0 {Your data is now in a database. The old files are kept in {folder}.} one {{games} game was moved into a database. The old files are kept in {folder}.} other {{games} games were moved into a database. The old files are kept in {folder}.}}',
  },
);
export const upgradeSkipped = define<{ file: string; cause: Message }>(
  /*i18n*/ {
    id: 'storage.upgradeSkipped',
    message: '{file} could not be read, and was passed over. {cause}',
  },
);
export const upgradeNewer = define<{ file: string }>(
  /*i18n*/ {
    id: 'storage.upgradeNewer',
    message: 'A newer version wrote {file}, so it was left as it is. Update to use it.',
  },
);
export const upgradeIncomplete = define<{ id: string }>(
  /*i18n*/ {
    id: 'storage.upgradeIncomplete',
    message:
      'The game {id} did not reach the new database, so the old files were left where they are.',
  },
);
export const upgradeNotMoved = define<{ folder: string; cause: string }>(
  /*i18n*/ {
    id: 'storage.upgradeNotMoved',
    message:
      'Your games are in the new database, but the old files in {folder} could not be moved to a backup folder: {cause}.',
  },
);
export const notAFile = define(/*i18n*/ { id: 'storage.notAFile', message: 'It is not a file.' });
export const damagedSettings = define(
  /*i18n*/ { id: 'storage.damagedSettings', message: 'It holds no settings.' },
);
export const damagedDuel = define(
  /*i18n*/ { id: 'storage.damagedDuel', message: 'The saved duel is damaged.' },
);
export const upgradingBrowser = define<{ done: number }>(
  /*i18n*/ {
    id: 'storage.upgradingBrowser',
    message: 'Moving your games into the new database: {done} so far.',
  },
);
