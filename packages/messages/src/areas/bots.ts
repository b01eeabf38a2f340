import { define } from '../message.ts';

export const random = define(/*i18n*/ { id: 'bots.random', message: 'opens any cell' });
export const simple = define(/*i18n*/ { id: 'bots.simple', message: 'reads one number at a time' });
export const safest = define(
  /*i18n*/ { id: 'bots.safest', message: 'opens the cell least likely to be a mine' },
);
export const best = define(
  /*i18n*/ { id: 'bots.best', message: 'looks ahead, and searches endgames exactly' },
);
export const efficient = define(
  /*i18n*/ {
    id: 'bots.efficient',
    message: 'wins as often as best, and flags and chords to save clicks',
  },
);
/** The subject of "… is one of random, simple, …". */
export const theBot = define(/*i18n*/ { id: 'bots.theBot', message: 'The bot' });
