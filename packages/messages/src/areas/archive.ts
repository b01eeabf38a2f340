// The list of stored games: its columns, its filters and its charts.
import { define, type Message } from '../message.ts';

export {
  bbbvPerSecond,
  board,
  clicks,
  date,
  efficiency,
  games,
  islands,
  openings,
  result,
  time as timeMs,
  zini,
  saveReplay,
} from './labels.ts';

export const rank = define(/*i18n*/ { id: 'archive.rank', message: '#' });
export const name = define(/*i18n*/ { id: 'archive.name', message: 'Name' });
export const id = define(/*i18n*/ { id: 'archive.id', message: 'Id' });
export const left = define(/*i18n*/ { id: 'archive.left', message: 'Left clicks' });
export const right = define(/*i18n*/ { id: 'archive.right', message: 'Right clicks' });
export const double = define(/*i18n*/ { id: 'archive.double', message: 'Chords' });
export const bbbv = define(/*i18n*/ { id: 'archive.bbbv', message: '3BV' });
export const solvedBbbv = define(/*i18n*/ { id: 'archive.solvedBbbv', message: 'Solved 3BV' });
export const flagging = define(/*i18n*/ { id: 'archive.flagging', message: 'Flagging' });
export const noMatch = define(
  /*i18n*/ { id: 'archive.noMatch', message: 'No game fits these filters.' },
);

export const personalBests = define(
  /*i18n*/ { id: 'archive.personalBests', message: 'Personal bests' },
);
export const personalBestsText = define<{ count: number; first: Message; last: Message }>(
  /*i18n*/ {
    id: 'archive.personalBestsText',
    message:
      '{count, plural, one {One personal best so far: {last}.} other {{count} personal bests, from {first} to {last}.}}',
  },
);
export const bestByBbbv = define(
  /*i18n*/ { id: 'archive.bestByBbbv', message: 'Best time for each 3BV' },
);
export const bestByBbbvText = define<{ count: number; least: number; most: number }>(
  /*i18n*/ {
    id: 'archive.bestByBbbvText',
    message:
      '{count, plural, one {Wins at one 3BV so far: {least}.} other {Wins at {count} values of 3BV, from {least} to {most}.}}',
  },
);
export const trend = define<{ figure: Message }>(
  /*i18n*/ { id: 'archive.trend', message: 'Trend: {figure}' },
);
export const trendText = define<{ wins: number; first: Message | string; last: Message | string }>(
  /*i18n*/ {
    id: 'archive.trendText',
    message:
      '{wins, plural, one {One win so far: {last}.} other {Over {wins} wins, from {first} to {last}.}}',
  },
);
export const noWins = define(
  /*i18n*/ {
    id: 'archive.noWins',
    message:
      'There is nothing to chart yet: that takes a win without help, on a board that was new to the player.',
  },
);

export const charts = define(/*i18n*/ { id: 'archive.charts', message: 'Charts' });
export const trendOf = define(/*i18n*/ { id: 'archive.trendOf', message: 'Trend of' });
export const sortBy = define(/*i18n*/ { id: 'archive.sortBy', message: 'Sort by' });
export const order = define(/*i18n*/ { id: 'archive.order', message: 'Order' });
export const highestFirst = define(
  /*i18n*/ { id: 'archive.highestFirst', message: 'Highest or newest first' },
);
export const lowestFirst = define(
  /*i18n*/ { id: 'archive.lowestFirst', message: 'Lowest or oldest first' },
);
export const all = define(/*i18n*/ { id: 'archive.all', message: 'All' });
export const withFlags = define(/*i18n*/ { id: 'archive.withFlags', message: 'With flags' });
export const since = define(/*i18n*/ { id: 'archive.since', message: 'From day' });
export const until = define(/*i18n*/ { id: 'archive.until', message: 'To day' });
export const pageOf = define<{ page: number; pages: number; total: number }>(
  /*i18n*/ {
    id: 'archive.pageOf',
    message: 'Page {page, number} of {pages, number}. Games: {total, number}.',
  },
);
