import { define, type Value } from '../message.ts';

export const theFormat = define(
  /*i18n*/ { id: 'writing.theFormat', message: 'The format to write' },
);

// What is written, as it follows "Cannot write".
export const textBoard = define(/*i18n*/ { id: 'writing.textBoard', message: 'a text board' });
export const textPosition = define(
  /*i18n*/ { id: 'writing.textPosition', message: 'a text position' },
);
export const gameRecord = define(/*i18n*/ { id: 'writing.gameRecord', message: 'a game record' });
export const mineFile = define(/*i18n*/ { id: 'writing.mineFile', message: 'a .mine file' });
export const tathamId = define(/*i18n*/ { id: 'writing.tathamId', message: 'a Tatham game ID' });
export const pttacgString = define(
  /*i18n*/ { id: 'writing.pttacgString', message: 'a PTTACG string' },
);
export const shareCode = define(/*i18n*/ { id: 'writing.shareCode', message: 'a share code' });
export const positionCode = define(
  /*i18n*/ { id: 'writing.positionCode', message: 'a position code' },
);

// What a format may be unable to hold.
export const mines = define(/*i18n*/ { id: 'writing.mines', message: 'the layout of the mines' });
export const moves = define(/*i18n*/ { id: 'writing.moves', message: 'the moves and times' });
export const path = define(/*i18n*/ { id: 'writing.path', message: 'the mouse path' });
export const position = define(
  /*i18n*/ { id: 'writing.position', message: 'the open cells and flags' },
);
export const start = define(/*i18n*/ { id: 'writing.start', message: 'the start cell' });
export const rules = define(/*i18n*/ { id: 'writing.rules', message: 'the rules' });
export const challenge = define(
  /*i18n*/ { id: 'writing.challenge', message: 'the time and clicks to beat' },
);
export const assists = define(/*i18n*/ { id: 'writing.assists', message: 'the assists taken' });
export const player = define(/*i18n*/ { id: 'writing.player', message: "the player's name" });
export const date = define(/*i18n*/ { id: 'writing.date', message: 'the date' });
export const wrongFlags = define(/*i18n*/ { id: 'writing.wrongFlags', message: 'wrong flags' });
export const questionMarks = define(
  /*i18n*/ { id: 'writing.questionMarks', message: 'question marks' },
);
export const presses = define(
  /*i18n*/ {
    id: 'writing.presses',
    message: 'the original button presses (plain clicks stand in)',
  },
);
export const clickCounts = define(
  /*i18n*/ { id: 'writing.clickCounts', message: 'the exact click counts' },
);
export const times = define(/*i18n*/ { id: 'writing.times', message: 'the exact times' });

// How it went.
export const lost = define<{ target: Value; losses: Value }>(
  /*i18n*/ { id: 'writing.lost', message: 'Converted, but {target} cannot hold {losses}.' },
);
export const lostMany = define<{ target: Value; losses: Value; last: Value }>(
  /*i18n*/ {
    id: 'writing.lostMany',
    message: 'Converted, but {target} cannot hold {losses}, or {last}.',
  },
);
export const markedAsCheat = define(
  /*i18n*/ {
    id: 'writing.markedAsCheat',
    message: 'The game was assisted, so it is marked as played in a cheat mode.',
  },
);
export const assumedUtc = define(
  /*i18n*/ {
    id: 'writing.assumedUtc',
    message: 'The date has no time zone, so it was taken as UTC.',
  },
);
export const cannotWrite = define<{ target: Value; reason: Value }>(
  /*i18n*/ { id: 'writing.cannotWrite', message: 'Cannot write {target}. {reason}' },
);
export const sideTooLong = define<{ most: number; width: number; height: number }>(
  /*i18n*/ {
    id: 'writing.sideTooLong',
    message: 'It holds sides of up to {most}, and this board is {width}x{height}.',
  },
);
export const tooLarge = define(
  /*i18n*/ { id: 'writing.tooLarge', message: 'It would be too large to read back.' },
);
export const tooLong = define(
  /*i18n*/ { id: 'writing.tooLong', message: 'The game lasted longer than 24 days.' },
);
export const anotherGame = define(
  /*i18n*/ {
    id: 'writing.anotherGame',
    message: 'Its moves would give another game. Convert it to a record or a board instead.',
  },
);
export const anotherGameWithCascade = define(
  /*i18n*/ {
    id: 'writing.anotherGameWithCascade',
    message:
      'It was played without cascade, so its moves would give another game. Convert it to a record or a board instead.',
  },
);

// A picture's title, for those who cannot see it.
export const boardPicture = define<{ width: number; height: number; mines: number }>(
  /*i18n*/ {
    id: 'writing.boardPicture',
    message:
      'A Minesweeper board of {width}x{height}, with {mines, plural, one {{mines} mine} other {{mines} mines}}',
  },
);
export const positionPicture = define<{ width: number; height: number; mines: number }>(
  /*i18n*/ {
    id: 'writing.positionPicture',
    message:
      'A Minesweeper position on {width}x{height}, with {mines, plural, one {{mines} mine} other {{mines} mines}}',
  },
);
