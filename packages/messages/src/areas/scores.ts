// High scores and statistics.
import { define, type Message } from '../message.ts';

export { unnamed } from './labels.ts';

export const noGames = define(/*i18n*/ { id: 'scores.noGames', message: 'No games yet.' });
export const winRate = define<{ games: number; won: number; percent: string }>(
  /*i18n*/ {
    id: 'scores.winRate',
    message:
      '{games, plural, one {{games} game, {won} won ({percent}%).} other {{games} games, {won} won ({percent}%).}}',
  },
);
export const streaks = define<{ streak: number; best: number }>(
  /*i18n*/ { id: 'scores.streaks', message: 'Winning streak {streak}, best {best}.' },
);
export const givenUp = define<{ count: number }>(
  /*i18n*/ {
    id: 'scores.givenUp',
    message:
      '{count, plural, one {{count} game given up is counted apart.} other {{count} games given up are counted apart.}}',
  },
);
export const importedApart = define<{ count: number }>(
  /*i18n*/ {
    id: 'scores.importedApart',
    message:
      '{count, plural, one {{count} imported replay is counted apart.} other {{count} imported replays are counted apart.}}',
  },
);
export const practiceApart = define<{ count: number }>(
  /*i18n*/ {
    id: 'scores.practiceApart',
    message:
      '{count, plural, one {{count} practice game is counted apart.} other {{count} practice games are counted apart.}}',
  },
);
export const dailies = define<{ won: number; played: number; streak: number; best: number }>(
  /*i18n*/ {
    id: 'scores.dailies',
    message:
      '{streak, plural, one {Daily boards: {won} of {played} won. Streak {streak} day, best {best}.} other {Daily boards: {won} of {played} won. Streak {streak} days, best {best}.}}',
  },
);
export const tableRule = define(
  /*i18n*/ {
    id: 'scores.tableRule',
    message: 'Only wins on a random board, without help, enter the tables.',
  },
);
export const bestTimes = define(/*i18n*/ { id: 'scores.bestTimes', message: 'Best times' });
export const fewestClicks = define(
  /*i18n*/ { id: 'scores.fewestClicks', message: 'Fewest clicks' },
);
export const progress = define<{ wins: number; first: Message; last: Message }>(
  /*i18n*/ {
    id: 'scores.progress',
    message:
      '{wins, plural, one {Time over {wins} win: from {first} to {last}.} other {Time over {wins} wins: from {first} to {last}.}}',
  },
);
export const statisticsOf = define<{ name: Message | string }>(
  /*i18n*/ { id: 'scores.statisticsOf', message: 'Statistics of {name}' },
);

export const outcome = define<{ outcome: string }>(
  /*i18n*/ {
    id: 'scores.outcome',
    message: '{outcome, select, won {won} lost {lost} other {gave up}}',
  },
);
export const outcomeNote = define<{ outcome: Message; note: string }>(
  /*i18n*/ {
    id: 'scores.outcomeNote',
    message:
      '{note, select, reopened {{outcome}, reopened} assisted {{outcome}, assisted} practice {{outcome}, practice} seed {{outcome}, seed} board {{outcome}, board} code {{outcome}, code} retry {{outcome}, retry} daily {{outcome}, daily} duel {{outcome}, duel} online {{outcome}, online} other {{outcome}}}',
  },
);

export const askRename = define<{ from: Message | string; to: Message | string; games: number }>(
  /*i18n*/ {
    id: 'scores.askRename',
    message:
      '{games, plural, one {Rename {from}, who has {games} game, to {to}?} other {Rename {from}, who has {games} games, to {to}?}}',
  },
);
export const askMerge = define<{ from: Message | string; to: Message | string; games: number }>(
  /*i18n*/ {
    id: 'scores.askMerge',
    message:
      '{games, plural, one {Merge the {games} game of {from} into those of {to}? This cannot be undone.} other {Merge the {games} games of {from} into those of {to}? This cannot be undone.}}',
  },
);
export const askDeletePlayer = define<{ name: Message | string; games: number }>(
  /*i18n*/ {
    id: 'scores.askDeletePlayer',
    message:
      '{games, plural, one {Delete {name} and their {games} game? This cannot be undone.} other {Delete {name} and their {games} games? This cannot be undone.}}',
  },
);
export const askDeleteGame = define<{ board: Message; result: Message; time: Message }>(
  /*i18n*/ {
    id: 'scores.askDeleteGame',
    message: 'Delete this game ({board}, {result}, {time})? This cannot be undone.',
  },
);
