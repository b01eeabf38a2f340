// The web client’s scores, players, export and import.
import { define, type Value } from '../message.ts';

export { remove, renameOrMerge as rename } from './labels.ts';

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
export const newName = define<{ name: Value }>(
  /*i18n*/ { id: 'web-scores.newName', message: 'New name for {name}' },
);
export const newNameNote = define(
  /*i18n*/ { id: 'web-scores.newNameNote', message: 'Another player’s name merges the two' },
);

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
      'A history file, any number of replays, or a folder or a zip of them. You can drop them here. Importing twice adds nothing.',
  },
);
export const importFor = define(
  /*i18n*/ { id: 'web-scores.importFor', message: 'Games with no name go to' },
);
export const importing = define(
  /*i18n*/ { id: 'web-scores.importing', message: 'Importing. You can close this and play on' },
);
export const exporting = define(/*i18n*/ { id: 'web-scores.exporting', message: 'Exporting' });

export const previous = define(/*i18n*/ { id: 'web-scores.previous', message: 'Previous' });
export const next = define(/*i18n*/ { id: 'web-scores.next', message: 'Next' });
export const filters = define<{ count: number }>(
  /*i18n*/ {
    id: 'web-scores.filters',
    message: '{count, plural, =0 {Filters} other {Filters (# set)}}',
  },
);
export const clearFilters = define(
  /*i18n*/ { id: 'web-scores.clearFilters', message: 'Clear filters' },
);
export const importFolder = define(
  /*i18n*/ { id: 'web-scores.importFolder', message: 'Import a folder' },
);
export const showGames = define(/*i18n*/ { id: 'web-scores.showGames', message: 'Show the games' });
export const moreProblems = define<{ count: number }>(
  /*i18n*/ {
    id: 'web-scores.moreProblems',
    message: '{count, plural, one {One more is not listed.} other {# more are not listed.}}',
  },
);
export const pickPoint = define(
  /*i18n*/ { id: 'web-scores.pickPoint', message: 'Click or tap a chart to pick a point.' },
);
export const point = define<{ axis: string; x: number; label: Value; value: Value }>(
  /*i18n*/ {
    id: 'web-scores.point',
    message:
      '{axis, select, date {{label}: {value}} bbbv {3BV {x}: {value}} other {Win {x, number}: {value}}}',
  },
);
export const evfNote = define(
  /*i18n*/ { id: 'web-scores.evfNote', message: 'For other players and replay viewers' },
);
export const rawvfNote = define(
  /*i18n*/ { id: 'web-scores.rawvfNote', message: 'Plain text, which most replay viewers read' },
);
export const recordNote = define(
  /*i18n*/ { id: 'web-scores.recordNote', message: 'This program’s own JSON, which loses nothing' },
);
export const saved = define<{ file: string }>(
  /*i18n*/ { id: 'web-scores.saved', message: 'Saved as {file}.' },
);
