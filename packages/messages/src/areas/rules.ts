import { define, type Value } from '../message.ts';

// The names of things that a person can give a value for. Each begins a sentence.
export const thePreset = define(/*i18n*/ { id: 'rules.thePreset', message: 'The preset' });
export const theGrade = define(/*i18n*/ { id: 'rules.theGrade', message: 'The grade' });
export const theFirstMoveRule = define(
  /*i18n*/ { id: 'rules.theFirstMoveRule', message: 'The first-move rule' },
);
export const theMineCount = define(
  /*i18n*/ { id: 'rules.theMineCount', message: 'The mine count' },
);
export const theWidth = define(/*i18n*/ { id: 'rules.theWidth', message: 'The width' });
export const theHeight = define(/*i18n*/ { id: 'rules.theHeight', message: 'The height' });

// Values that cannot be taken.
export const notAChoice = define<{ what: Value; choices: Value; text: string }>(
  /*i18n*/ { id: 'rules.notAChoice', message: '{what} is one of {choices}; not "{text}".' },
);
export const notWhole = define<{ what: Value; text: string }>(
  /*i18n*/ { id: 'rules.notWhole', message: '{what} is a whole number; not "{text}".' },
);
export const tooSmall = define<{ what: Value; least: number }>(
  /*i18n*/ { id: 'rules.tooSmall', message: '{what} is at least {least}.' },
);
export const tooLarge = define<{ what: Value; most: number }>(
  /*i18n*/ { id: 'rules.tooLarge', message: '{what} is at most {most}.' },
);
export const notASize = define<{ text: string }>(
  /*i18n*/ { id: 'rules.notASize', message: 'A size is WIDTHxHEIGHT, like 16x12; not "{text}".' },
);
export const badSize = define<{ width: number; height: number; min: number; max: number }>(
  /*i18n*/ {
    id: 'rules.badSize',
    message:
      'A board cannot be {width}x{height}: each side must be a whole number from {min} to {max}.',
  },
);
export const badMineCount = define<{ width: number; height: number; most: number; mines: number }>(
  /*i18n*/ {
    id: 'rules.badMineCount',
    message: 'A board of {width}x{height} holds from 1 to {most} mines, not {mines}.',
  },
);
export const noGuessNeedsOpening = define<{ rule: string }>(
  /*i18n*/ {
    id: 'rules.noGuessNeedsOpening',
    message: 'A no-guess board starts with an opening, so its first move cannot be "{rule}".',
  },
);
export const noRoomForOpening = define<{
  room: number;
  width: number;
  height: number;
  mines: number;
}>(
  /*i18n*/ {
    id: 'rules.noRoomForOpening',
    message:
      'A clear 3x3 opening leaves room for {room} mines on {width}x{height}, not {mines}. Use fewer mines, or the first-move rule "safe".',
  },
);
export const noRoomForNoGuess = define<{
  room: number;
  width: number;
  height: number;
  mines: number;
}>(
  /*i18n*/ {
    id: 'rules.noRoomForNoGuess',
    message:
      'A clear 3x3 opening leaves room for {room} mines on {width}x{height}, not {mines}. Use fewer mines or a larger board.',
  },
);
export const minesDoNotFit = define<{ mines: number; count: number }>(
  /*i18n*/ {
    id: 'rules.minesDoNotFit',
    message: '{mines} mines do not fit: only {count} cells lie outside those to keep clear.',
  },
);
export const mineTwice = define<{ cell: string }>(
  /*i18n*/ { id: 'rules.mineTwice', message: 'The mine at {cell} is listed twice.' },
);
export const mineOffBoard = define<{ x: Value; y: Value; lastX: number; lastY: number }>(
  /*i18n*/ {
    id: 'rules.mineOffBoard',
    message:
      'The mine ({x}, {y}) is not on the board: x is a whole number from 0 to {lastX} and y from 0 to {lastY}.',
  },
);
export const startOffBoard = define<{ x: Value; y: Value; lastX: number; lastY: number }>(
  /*i18n*/ {
    id: 'rules.startOffBoard',
    message:
      'The start cell ({x}, {y}) is not on the board: x is a whole number from 0 to {lastX} and y from 0 to {lastY}.',
  },
);
export const cellOffBoard = define<{ x: Value; y: Value; lastX: number; lastY: number }>(
  /*i18n*/ {
    id: 'rules.cellOffBoard',
    message:
      'The cell ({x}, {y}) is not on the board: x is a whole number from 0 to {lastX} and y from 0 to {lastY}.',
  },
);
export const typedOffBoard = define<{ cell: string; lastColumn: string; height: number }>(
  /*i18n*/ {
    id: 'rules.typedOffBoard',
    message:
      '{cell} is off the board: columns run from A to {lastColumn} and rows from 1 to {height}.',
  },
);
export const notACell = define<{ text: string }>(
  /*i18n*/ {
    id: 'rules.notACell',
    message: '"{text}" is not a cell: give a column and a row, like B2.',
  },
);
export const noBoardYet = define(
  /*i18n*/ { id: 'rules.noBoardYet', message: 'This game has no board: no cell was opened.' },
);
export const playerFailed = define<{ reason: Value }>(
  /*i18n*/ { id: 'rules.playerFailed', message: 'The player failed: {reason}' },
);
export const playerStalled = define<{ count: number; command: string }>(
  /*i18n*/ {
    id: 'rules.playerStalled',
    message:
      'The player gave {count} commands in a row without opening a cell. The last was "{command}".',
  },
);
export const playerStalledRefused = define<{ count: number; command: string; refusal: string }>(
  /*i18n*/ {
    id: 'rules.playerStalledRefused',
    message:
      'The player gave {count} commands in a row without opening a cell. The last was "{command}" ({refusal}).',
  },
);
