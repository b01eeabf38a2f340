// `minesweeper web`, which serves the web client on this computer.
import { define } from '../message.ts';

export const description = define(
  /*i18n*/ { id: 'web-command.description', message: 'the game in your browser' },
);
export const portHelp = define(
  /*i18n*/ {
    id: 'web-command.portHelp',
    message: 'the port on 127.0.0.1; 0 picks a free one, but a browser keeps scores by port',
  },
);
export const noOpenHelp = define(
  /*i18n*/ { id: 'web-command.noOpenHelp', message: 'only print the address' },
);
export const serving = define(
  /*i18n*/ {
    id: 'web-command.serving',
    message: 'Minesweeper is at the address above. Ctrl-C stops it.',
  },
);
export const noBrowser = define(
  /*i18n*/ {
    id: 'web-command.noBrowser',
    message: 'No browser could be opened: open the address yourself.',
  },
);
