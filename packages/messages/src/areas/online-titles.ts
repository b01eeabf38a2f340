// Menus name these, and the web client should not download the rest of `online` for them.
import { define } from '../message.ts';

export const title = define(/*i18n*/ { id: 'online-titles.title', message: 'Play online' });
export const joinHeading = define(
  /*i18n*/ { id: 'online-titles.joinHeading', message: 'Join a race' },
);
export const account = define(/*i18n*/ { id: 'online-titles.account', message: 'Your player' });
export const leaderboards = define(
  /*i18n*/ { id: 'online-titles.leaderboards', message: 'Leaderboards' },
);
