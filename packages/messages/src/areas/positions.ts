// Showing a position to others, as a link or a picture.
import { define, type Value } from '../message.ts';

export { sharePosition as title } from './labels.ts';
export const link = define(/*i18n*/ { id: 'positions.link', message: 'Position link' });
export const linkNote = define(
  /*i18n*/ {
    id: 'positions.linkNote',
    message: 'It opens on the analysis board, and tells no mine',
  },
);
export const code = define(/*i18n*/ { id: 'positions.code', message: 'Position code' });
export const codeLine = define<{ code: Value }>(
  /*i18n*/ { id: 'positions.codeLine', message: 'Position code: {code}' },
);
export const linkLine = define<{ link: Value }>(
  /*i18n*/ { id: 'positions.linkLine', message: 'Position link: {link}' },
);
export const use = define(
  /*i18n*/ {
    id: 'positions.use',
    message:
      'A position tells no mine. Its link opens while “minesweeper web” runs, and the same ?position= works on any site that has the game.',
  },
);
export const copyCode = define(
  /*i18n*/ { id: 'positions.copyCode', message: 'Copy the code of this position' },
);
export const copyLink = define(
  /*i18n*/ { id: 'positions.copyLink', message: 'Copy the link to this position' },
);
export const help = define(
  /*i18n*/ { id: 'positions.help', message: 'a link that shows this position, without its mines' },
);
export const picture = define(/*i18n*/ { id: 'positions.picture', message: 'Picture' });
export const withOdds = define(/*i18n*/ { id: 'positions.withOdds', message: 'With the odds' });
export const withHint = define(/*i18n*/ { id: 'positions.withHint', message: 'With a hint' });
export const costOfHelp = define(
  /*i18n*/ {
    id: 'positions.costOfHelp',
    message:
      'With the odds or a hint, or if you open the link yourself, this game will count as assisted.',
  },
);
export const saveAs = define<{ format: string }>(
  /*i18n*/ { id: 'positions.saveAs', message: 'Save as {format}' },
);
export const noPng = define(
  /*i18n*/ { id: 'positions.noPng', message: 'This browser could not make the PNG. Try SVG.' },
);
