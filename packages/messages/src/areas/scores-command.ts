// The help and the answers of the command `scores`.
import { define, type List, type Message } from '../message.ts';

export { jsonHelp, reverseHelp, scoresHelp, thePage } from './labels.ts';

export const nameHelp = define(
  /*i18n*/ { id: 'scores-command.nameHelp', message: 'only this player’s games' },
);
export const jsonLinesHelp = define(
  /*i18n*/ { id: 'scores-command.jsonLinesHelp', message: 'print one JSON object a line' },
);
export const gamesHelp = define(
  /*i18n*/ { id: 'scores-command.gamesHelp', message: 'list the stored games, newest first' },
);
export const pageHelp = define(/*i18n*/ { id: 'scores-command.pageHelp', message: 'which twenty' });
export const sortHelp = define(
  /*i18n*/ { id: 'scores-command.sortHelp', message: 'sort by this key of the JSON, lowest first' },
);
export const presetHelp = define(
  /*i18n*/ { id: 'scores-command.presetHelp', message: 'only games on this standard board' },
);
export const boardHelp = define(
  /*i18n*/ {
    id: 'scores-command.boardHelp',
    message: 'only games on boards of this size and mine count, such as 20x20/60',
  },
);
export const resultHelp = define(
  /*i18n*/ { id: 'scores-command.resultHelp', message: 'only games that ended so' },
);
export const styleHelp = define(
  /*i18n*/ { id: 'scores-command.styleHelp', message: 'only games played with flags, or without' },
);
export const sinceHelp = define(
  /*i18n*/ {
    id: 'scores-command.sinceHelp',
    message: 'only games from this day on, as YYYY-MM-DD',
  },
);
export const untilHelp = define(
  /*i18n*/ { id: 'scores-command.untilHelp', message: 'only games up to and on this day' },
);
export const chartsHelp = define(
  /*i18n*/ {
    id: 'scores-command.chartsHelp',
    message: 'chart personal bests, the best time for each 3BV, and a trend',
  },
);
export const trendHelp = define(
  /*i18n*/ { id: 'scores-command.trendHelp', message: 'the figure whose trend is charted' },
);
export const asciiHelp = define(
  /*i18n*/ { id: 'scores-command.asciiHelp', message: 'draw with no characters beyond ASCII' },
);
export const exportHelp = define(
  /*i18n*/ { id: 'scores-command.exportHelp', message: 'write the whole history to a file' },
);
export const exportFileHelp = define(
  /*i18n*/ { id: 'scores-command.exportFileHelp', message: 'the file to write; - is stdout' },
);
export const csvHelp = define(
  /*i18n*/ {
    id: 'scores-command.csvHelp',
    message: 'write figures for a spreadsheet (the default for a .csv file)',
  },
);
export const importHelp = define(
  /*i18n*/ {
    id: 'scores-command.importHelp',
    message: 'add games to the history; those it has already are passed over',
  },
);
export const importPathsHelp = define(
  /*i18n*/ {
    id: 'scores-command.importPathsHelp',
    message: 'history files, replays, and folders or zips of them; - is stdin',
  },
);
export const importNameHelp = define(
  /*i18n*/ {
    id: 'scores-command.importNameHelp',
    message: 'the player of the games that carry no name',
  },
);
export const playersHelp = define(
  /*i18n*/ { id: 'scores-command.playersHelp', message: 'list the players' },
);
export const renameHelp = define(
  /*i18n*/ {
    id: 'scores-command.renameHelp',
    message: 'rename a player, or merge one into another',
  },
);
export const deletePlayerHelp = define(
  /*i18n*/ {
    id: 'scores-command.deletePlayerHelp',
    message: 'delete a player, with their games and progress',
  },
);
export const deleteHelp = define(
  /*i18n*/ { id: 'scores-command.deleteHelp', message: 'delete one game; ID may be "last"' },
);
export const assignHelp = define(
  /*i18n*/ {
    id: 'scores-command.assignHelp',
    message: 'keep one game under another name; ID may be "last"',
  },
);
export const yesHelp = define(
  /*i18n*/ { id: 'scores-command.yesHelp', message: 'do not ask first' },
);

export const notADay = define<{ text: string }>(
  /*i18n*/ {
    id: 'scores-command.notADay',
    message: 'A day is written YYYY-MM-DD, like 2027-01-31; not "{text}".',
  },
);
export const notABoard = define<{ text: string }>(
  /*i18n*/ {
    id: 'scores-command.notABoard',
    message: 'A board is written WIDTHxHEIGHT/MINES, like 20x20/60; not "{text}".',
  },
);
export const page = define<{ page: number; pages: number }>(
  /*i18n*/ { id: 'scores-command.page', message: 'Page {page} of {pages}; --page picks another.' },
);
export const otherPlayers = define(
  /*i18n*/ {
    id: 'scores-command.otherPlayers',
    message: 'Others have played here too: "scores players" lists them, and --name picks one.',
  },
);
export const exported = define<{ count: number; file: string }>(
  /*i18n*/ {
    id: 'scores-command.exported',
    message:
      '{count, plural, one {Exported {count} game to {file}.} other {Exported {count} games to {file}.}}',
  },
);
export const wouldLoseGames = define<{ count: number; file: string }>(
  /*i18n*/ {
    id: 'scores-command.wouldLoseGames',
    message:
      '{count, plural, one {{file} holds {count} game that this export lacks, so it was left as it is. Import it first, write another file, or add --force.} other {{file} holds {count} games that this export lacks, so it was left as it is. Import it first, write another file, or add --force.}}',
  },
);
export const wouldLoseLines = define<{ file: string }>(
  /*i18n*/ {
    id: 'scores-command.wouldLoseLines',
    message:
      '{file} holds lines that this export lacks, so it was left as it is. Import it first, write another file, or add --force.',
  },
);
export const noSuchPlayer = define<{ name: string }>(
  /*i18n*/ {
    id: 'scores-command.noSuchPlayer',
    message: 'There is no player called "{name}". "scores players" lists them.',
  },
);
export const noGamesBy = define<{ name: string; names: List }>(
  /*i18n*/ {
    id: 'scores-command.noGamesBy',
    message: 'No game has the name "{name}". The games are by {names}.',
  },
);
export const noSuchGame = define<{ id: string }>(
  /*i18n*/ {
    id: 'scores-command.noSuchGame',
    message: 'No stored game has the id "{id}". "scores games" lists them.',
  },
);
export const noLastGame = define(
  /*i18n*/ { id: 'scores-command.noLastGame', message: 'No game is stored yet: finish one first.' },
);
export const confirm = define<{ question: Message }>(
  /*i18n*/ { id: 'scores-command.confirm', message: '{question} (y/n)' },
);
export const needsYes = define<{ question: Message }>(
  /*i18n*/ {
    id: 'scores-command.needsYes',
    message: '{question} Add --yes to answer that without a terminal.',
  },
);
export const unchanged = define(
  /*i18n*/ { id: 'scores-command.unchanged', message: 'Nothing was changed.' },
);
export const renamed = define<{ from: Message; to: Message }>(
  /*i18n*/ {
    id: 'scores-command.renamed',
    message: 'The games of {from} are now kept under {to}.',
  },
);
export const deletedPlayer = define<{ name: Message }>(
  /*i18n*/ { id: 'scores-command.deletedPlayer', message: 'Deleted {name}.' },
);
export const deletedGame = define<{ id: string }>(
  /*i18n*/ { id: 'scores-command.deletedGame', message: 'Deleted the game {id}.' },
);
export const assigned = define<{ id: string; name: Message }>(
  /*i18n*/ { id: 'scores-command.assigned', message: 'The game {id} is now kept under {name}.' },
);
export const warning = define<{ problem: Message }>(
  /*i18n*/ { id: 'scores-command.warning', message: 'warning: {problem}' },
);
export const error = define<{ problem: Message }>(
  /*i18n*/ { id: 'scores-command.error', message: 'error: {problem}' },
);
