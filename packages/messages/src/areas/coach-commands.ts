// The `analyze`, `review` and `insights` commands.
import { define, type List, type Message, type Value } from '../message.ts';

export { jsonHelp as insightsJsonHelp, time as timeColumn, wrongFlag } from './labels.ts';

export const analyzeHelp = define(
  /*i18n*/ {
    id: 'coach-commands.analyzeHelp',
    message: 'show what a position implies: certain cells, odds and a hint',
  },
);
export const analyzeFileHelp = define(
  /*i18n*/ {
    id: 'coach-commands.analyzeFileHelp',
    message: 'a position, board or replay, or JSON Lines of positions; - is stdin',
  },
);
export const analyzeJsonHelp = define(
  /*i18n*/ {
    id: 'coach-commands.analyzeJsonHelp',
    message: 'print one JSON object for each position',
  },
);
/** `ok`, `m` and `F` stand on the printed board, and are the same in every language. */
export const legend = define(
  /*i18n*/ {
    id: 'coach-commands.legend',
    message: 'ok: safe   m: mine   F: flagged mine   01 to 99: % risk   1 to 8 and .: open',
  },
);
export const hintIs = define<{ hint: Message }>(
  /*i18n*/ { id: 'coach-commands.hintIs', message: 'Hint: {hint}' },
);
export const line = define<{ line: number }>(
  /*i18n*/ { id: 'coach-commands.line', message: 'Line {line}' },
);
export const lineWithId = define<{ line: number; id: string }>(
  /*i18n*/ { id: 'coach-commands.lineWithId', message: 'Line {line} ({id})' },
);
/** What is to be said of one file, or of one line of it. */
export const about = define<{ subject: Value; sentence: Message }>(
  /*i18n*/ { id: 'coach-commands.about', message: '{subject}: {sentence}' },
);

export const reviewHelp = define(
  /*i18n*/ {
    id: 'coach-commands.reviewHelp',
    message: 'judge a game move by move, or sum up a folder or a zip of games',
  },
);
export const reviewFileHelp = define(
  /*i18n*/ {
    id: 'coach-commands.reviewFileHelp',
    message: 'a replay file, a folder or a zip of them, the id of a stored game, or "last"',
  },
);
export const reviewJsonHelp = define(
  /*i18n*/ { id: 'coach-commands.reviewJsonHelp', message: 'print one JSON object for each game' },
);
export const allHelp = define(
  /*i18n*/ { id: 'coach-commands.allHelp', message: 'list the certain moves too' },
);
export const tryHelp = define(
  /*i18n*/ {
    id: 'coach-commands.tryHelp',
    message: 'try again from the position before this move',
  },
);
export const theMove = define(/*i18n*/ { id: 'coach-commands.theMove', message: 'The move' });
export const reviewing = define<{ percent: number }>(
  /*i18n*/ { id: 'coach-commands.reviewing', message: 'Reviewing… {percent}%' },
);
export const working = define<{ label: Message; percent: number }>(
  /*i18n*/ { id: 'coach-commands.working', message: '{label}… {percent}%' },
);
export const tryFromHere = define<{ move: number }>(
  /*i18n*/ {
    id: 'coach-commands.tryFromHere',
    message: 'Add --try {move} to try again from here.',
  },
);
export const noSuchMove = define<{ moves: number; move: number }>(
  /*i18n*/ {
    id: 'coach-commands.noSuchMove',
    message:
      'This game has {moves, plural, one {{moves} move} other {{moves} moves}}, so there is no move {move}.',
  },
);
export const notForFolders = define<{ option: string }>(
  /*i18n*/ {
    id: 'coach-commands.notForFolders',
    message: '{option} takes one game, not a folder.',
  },
);
export const noGamesIn = define<{ paths: List }>(
  /*i18n*/ { id: 'coach-commands.noGamesIn', message: 'No game was found in {paths}.' },
);
export const filesDone = define<{ done: number; total: number; games: number }>(
  /*i18n*/ {
    id: 'coach-commands.filesDone',
    message:
      '{done, number} of {total, plural, one {# file} other {# files}} done, with {games, plural, one {# game} other {# games}}',
  },
);
export const folderResults = define<{
  games: number;
  won: number;
  luck: number;
  error: number;
  unfinished: number;
}>(
  /*i18n*/ {
    id: 'coach-commands.folderResults',
    message:
      '{games, plural, one {# game} other {# games}}: {won, number} won, {luck, number} lost to bad luck{unfinished, plural, =0 { and {error, number} lost to an error} other {, {error, number} lost to an error and # unfinished}}.',
  },
);
export const folderMistakes = define<{
  mines: number;
  needless: number;
  poor: number;
  flags: number;
}>(
  /*i18n*/ {
    id: 'coach-commands.folderMistakes',
    message:
      'Mistakes: {mines, plural, one {# provable mine} other {# provable mines}}, {needless, plural, one {# needless guess} other {# needless guesses}}, {poor, plural, one {# poor guess} other {# poor guesses}} and {flags, plural, one {# wrong flag} other {# wrong flags}}.',
  },
);

export const minesLeft = define<{ count: number }>(
  /*i18n*/ { id: 'coach-commands.minesLeft', message: 'Mines left {count}' },
);
export const moveColumn = define(/*i18n*/ { id: 'coach-commands.moveColumn', message: 'Move' });
export const riskColumn = define(/*i18n*/ { id: 'coach-commands.riskColumn', message: 'Risk' });
/** The least risk that any move would have run. */
export const leastColumn = define(/*i18n*/ { id: 'coach-commands.leastColumn', message: 'Least' });
export const verdictColumn = define(
  /*i18n*/ { id: 'coach-commands.verdictColumn', message: 'Verdict' },
);
export const withBetter = define<{ verdict: Message; better: string }>(
  /*i18n*/ { id: 'coach-commands.withBetter', message: '{verdict}; better: {better}' },
);

export const insightsHelp = define(
  /*i18n*/ {
    id: 'coach-commands.insightsHelp',
    message: 'what costs you most, over the stored games or over files',
  },
);
export const insightsPathsHelp = define(
  /*i18n*/ {
    id: 'coach-commands.insightsPathsHelp',
    message: 'replays, exported histories, zips, or folders of them; - is stdin',
  },
);
export const nameHelp = define(
  /*i18n*/ { id: 'coach-commands.nameHelp', message: 'only the games of this player' },
);
export const severalPlayers = define<{ count: number }>(
  /*i18n*/ {
    id: 'coach-commands.severalPlayers',
    message: 'These are the games of {count} players. Add --name NAME for those of one.',
  },
);
export const toSeeGame = define<{ command: string }>(
  /*i18n*/ { id: 'coach-commands.toSeeGame', message: 'See that game: {command}' },
);
export const toLearn = define<{ command: string }>(
  /*i18n*/ { id: 'coach-commands.toLearn', message: 'Lesson: {command}' },
);
export const toTrain = define<{ command: string }>(
  /*i18n*/ { id: 'coach-commands.toTrain', message: 'Puzzles: {command}' },
);
