// The web client’s scores, players, export and import.
import { define, type Value } from '../message.ts';

export const show = define(/*i18n*/ { id: 'web-scores.show', message: 'Show' });
export const records = define(/*i18n*/ { id: 'web-scores.records', message: 'Records' });
export const transfer = define(/*i18n*/ { id: 'web-scores.transfer', message: 'Export, import' });
export const played = define(/*i18n*/ { id: 'web-scores.played', message: 'Played' });
export const won = define(/*i18n*/ { id: 'web-scores.won', message: 'Won' });
export const winRate = define(/*i18n*/ { id: 'web-scores.winRate', message: 'Win rate' });
export const streak = define(/*i18n*/ { id: 'web-scores.streak', message: 'Streak' });
export const bestStreak = define(/*i18n*/ { id: 'web-scores.bestStreak', message: 'Best streak' });
export const todaysDaily = define(
  /*i18n*/ { id: 'web-scores.todaysDaily', message: 'Today’s daily board' },
);
export const page = define<{ page: Value; pages: Value }>(
  /*i18n*/ { id: 'web-scores.page', message: 'Page {page} of {pages}' },
);
export const newer = define(/*i18n*/ { id: 'web-scores.newer', message: 'Newer' });
export const older = define(/*i18n*/ { id: 'web-scores.older', message: 'Older' });
export const gameMissing = define(
  /*i18n*/ {
    id: 'web-scores.gameMissing',
    message: 'That game is no longer in this browser’s storage.',
  },
);

// Players.
export const nameNote = define(
  /*i18n*/ { id: 'web-scores.nameNote', message: 'Your next games are kept under it' },
);
export const saveName = define(/*i18n*/ { id: 'web-scores.saveName', message: 'Use this name' });
export const gameCount = define<{ count: number }>(
  /*i18n*/ { id: 'web-scores.gameCount', message: '{count, plural, one {# game} other {# games}}' },
);
export const playingNow = define<{ count: number }>(
  /*i18n*/ {
    id: 'web-scores.playingNow',
    message: '{count, plural, one {# game, playing now} other {# games, playing now}}',
  },
);
export const switchTo = define(/*i18n*/ { id: 'web-scores.switchTo', message: 'Switch' });
export const rename = define(/*i18n*/ { id: 'web-scores.rename', message: 'Rename or merge' });
export const newName = define<{ name: Value }>(
  /*i18n*/ { id: 'web-scores.newName', message: 'New name for {name}' },
);
export const newNameNote = define(
  /*i18n*/ { id: 'web-scores.newNameNote', message: 'Another player’s name merges the two' },
);
export const remove = define(/*i18n*/ { id: 'web-scores.remove', message: 'Delete' });

// Export and import.
export const transferIntro = define(
  /*i18n*/ {
    id: 'web-scores.transferIntro',
    message:
      'Your games are kept in this browser alone. The history file takes all of them to another browser, or to the terminal with “minesweeper scores import”.',
  },
);
export const exportHistory = define(
  /*i18n*/ { id: 'web-scores.exportHistory', message: 'Export history' },
);
export const exportCsv = define(/*i18n*/ { id: 'web-scores.exportCsv', message: 'Export CSV' });
export const importFiles = define(/*i18n*/ { id: 'web-scores.importFiles', message: 'Import' });
export const importNote = define(
  /*i18n*/ {
    id: 'web-scores.importNote',
    message:
      'A history file, any number of replays, or a zip of them. Importing twice adds nothing.',
  },
);
export const importFor = define(
  /*i18n*/ { id: 'web-scores.importFor', message: 'Games with no name go to' },
);
export const importing = define(
  /*i18n*/ { id: 'web-scores.importing', message: 'Importing. You can close this and play on' },
);
export const exporting = define(/*i18n*/ { id: 'web-scores.exporting', message: 'Exporting' });
