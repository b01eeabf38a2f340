import { define, type List } from '../message.ts';

export { theCount } from './labels.ts';

export const damagedCode = define(
  /*i18n*/ {
    id: 'puzzles.damagedCode',
    message: 'This puzzle code is damaged or incomplete. Copy the whole code or link again.',
  },
);
export const severalCodes = define(
  /*i18n*/ {
    id: 'puzzles.severalCodes',
    message: 'There are several puzzle codes. Give just one.',
  },
);
export const unknownTheme = define<{ theme: string; themes: List }>(
  /*i18n*/ {
    id: 'puzzles.unknownTheme',
    message: 'There is no theme "{theme}". The themes are {themes}.',
  },
);
export const commandHelp = define(
  /*i18n*/ { id: 'puzzles.commandHelp', message: 'print puzzles, one JSON object a line' },
);
export const countHelp = define(/*i18n*/ { id: 'puzzles.countHelp', message: 'how many puzzles' });
export const themeHelp = define(/*i18n*/ { id: 'puzzles.themeHelp', message: 'only this theme' });
export const seedHelp = define(
  /*i18n*/ { id: 'puzzles.seedHelp', message: 'any text; the same seed gives the same puzzles' },
);
export const ratingHelp = define(
  /*i18n*/ { id: 'puzzles.ratingHelp', message: 'aim for puzzles near this rating' },
);
export const jsonHelp = define(
  /*i18n*/ { id: 'puzzles.jsonHelp', message: 'print JSON, as this command always does' },
);
export const tooTangled = define(
  /*i18n*/ {
    id: 'puzzles.tooTangled',
    message: 'This position is too tangled to work out in full, so it cannot be a puzzle.',
  },
);
export const theRating = define(/*i18n*/ { id: 'puzzles.theRating', message: 'The rating' });
