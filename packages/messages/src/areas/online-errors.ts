import { define } from '../message.ts';

// Why a game server refused a request, or could not be reached.
export const malformed = define(
  /*i18n*/ {
    id: 'online-errors.malformed',
    message: 'The server could not understand the request.',
  },
);
export const tooFast = define(
  /*i18n*/ {
    id: 'online-errors.tooFast',
    message: 'That was too many requests. Wait a little, and try again.',
  },
);
export const unavailable = define(
  /*i18n*/ {
    id: 'online-errors.unavailable',
    message: 'The server cannot reach its database. Nothing is lost: try again in a moment.',
  },
);
export const unreachable = define<{ server: string }>(
  /*i18n*/ {
    id: 'online-errors.unreachable',
    message:
      'No Minesweeper server answers at {server}. Check the address, and that the server is running.',
  },
);
export const clientTooOld = define(
  /*i18n*/ {
    id: 'online-errors.clientTooOld',
    message:
      'This game is older than the server. Update the game; in a browser, close all of its tabs and open it again.',
  },
);
export const serverTooOld = define(
  /*i18n*/ {
    id: 'online-errors.serverTooOld',
    message: 'The server is older than this game. Ask whoever runs it to update it.',
  },
);
export const foreignOrigin = define(
  /*i18n*/ {
    id: 'online-errors.foreignOrigin',
    message:
      'The server takes requests only from its own page. Behind a proxy, start it with --public-url.',
  },
);
export const badName = define<{ most: number }>(
  /*i18n*/ {
    id: 'online-errors.badName',
    message:
      'A name has 1 to {most} characters, at least one letter or digit, and no control codes or invisible characters.',
  },
);
export const nameTaken = define(
  /*i18n*/ {
    id: 'online-errors.nameTaken',
    message:
      'Somebody on this server has that name, or one that looks like it. Choose another, or enter your code if it is yours.',
  },
);
export const keyNeeded = define(
  /*i18n*/ {
    id: 'online-errors.keyNeeded',
    message:
      'This server needs its join key. Ask whoever runs it for the key, or for a link that holds it.',
  },
);
export const unknownPlayer = define(
  /*i18n*/ {
    id: 'online-errors.unknownPlayer',
    message: 'This server does not know you. Enter a name to start again.',
  },
);
export const badCode = define(
  /*i18n*/ { id: 'online-errors.badCode', message: 'That code is wrong, used or out of date.' },
);
export const badLink = define<{ text: string }>(
  /*i18n*/ {
    id: 'online-errors.badLink',
    message:
      '"{text}" is not a race link. A link looks like http://example.org:16464/?race=K7MP2Q.',
  },
);
export const badAddress = define<{ text: string }>(
  /*i18n*/ {
    id: 'online-errors.badAddress',
    message: '"{text}" is not a server address. An address looks like http://example.org:16464.',
  },
);
export const noRace = define(
  /*i18n*/ {
    id: 'online-errors.noRace',
    message: 'There is no such race. Check the code; a race that nobody starts expires.',
  },
);
export const noGame = define(
  /*i18n*/ { id: 'online-errors.noGame', message: 'There is no such game on this server.' },
);
export const noRoute = define(
  /*i18n*/ { id: 'online-errors.noRoute', message: 'The server has nothing at this address.' },
);
export const noBoard = define(
  /*i18n*/ {
    id: 'online-errors.noBoard',
    message:
      'No board of that kind can be solved without guessing. Try fewer mines, or another grade.',
  },
);
export const notYet = define(
  /*i18n*/ {
    id: 'online-errors.notYet',
    message: 'This game stays hidden until its round, or the day of its daily board, is over.',
  },
);
export const notHost = define(
  /*i18n*/ { id: 'online-errors.notHost', message: 'Only the host can do that.' },
);
export const notSeated = define(
  /*i18n*/ { id: 'online-errors.notSeated', message: 'You have no seat in this race.' },
);
export const tooFew = define(
  /*i18n*/ {
    id: 'online-errors.tooFew',
    message: 'A race needs at least two players. Send the link to somebody, or add a bot.',
  },
);
export const raceFull = define(
  /*i18n*/ { id: 'online-errors.raceFull', message: 'Every seat in this race is taken.' },
);
export const raceStarted = define(
  /*i18n*/ { id: 'online-errors.raceStarted', message: 'This race has already started.' },
);
export const raceNotOver = define(
  /*i18n*/ {
    id: 'online-errors.raceNotOver',
    message: 'A rematch can start when this race is over.',
  },
);
export const dailyPlayed = define(
  /*i18n*/ {
    id: 'online-errors.dailyPlayed',
    message: 'You have played today’s board. The next one comes at midnight UTC.',
  },
);
export const outOfStep = define(
  /*i18n*/ {
    id: 'online-errors.outOfStep',
    message: 'This game went on elsewhere, and has to be fetched again.',
  },
);
