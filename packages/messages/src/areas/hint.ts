// Hints and analyses, apart from their proofs, and the coach's errors.
import { define, type List, type Message } from '../message.ts';

export const lookForMines = define<{ digit: number; at: string }>(
  /*i18n*/ {
    id: 'hint.lookForMines',
    message: 'Look at the {digit} at {at}: how many unopened cells does it touch?',
  },
);
export const lookForSafety = define<{ digit: number; at: string }>(
  /*i18n*/ {
    id: 'hint.lookForSafety',
    message:
      'Look at {digit, plural, =0 {the empty cell} other {the {digit}}} at {at}: does it need any more mines?',
  },
);
export const compare = define<{ numbers: List }>(
  /*i18n*/ { id: 'hint.compare', message: 'Compare {numbers}: they share some cells.' },
);
export const lookTogether = define<{ numbers: List }>(
  /*i18n*/ { id: 'hint.lookTogether', message: 'Look at {numbers} together.' },
);
export const countMines = define(
  /*i18n*/ {
    id: 'hint.countMines',
    message: 'Count the mines that are left, and see where they can go.',
  },
);
export const open = define<{ cells: List }>(/*i18n*/ { id: 'hint.open', message: 'Open {cells}.' });
export const flag = define<{ cells: List }>(/*i18n*/ { id: 'hint.flag', message: 'Flag {cells}.' });
export const lookAgain = define<{ count: number }>(
  /*i18n*/ {
    id: 'hint.lookAgain',
    message: 'Then look again at the numbers next to {count, plural, one {it} other {them}}.',
  },
);

export const aFlagIsWrong = define(
  /*i18n*/ { id: 'hint.aFlagIsWrong', message: 'A flag is wrong.' },
);
export const wrongFlags = define<{ cells: List; count: number }>(
  /*i18n*/ {
    id: 'hint.wrongFlags',
    message:
      '{count, plural, one {The flag at {cells} is wrong.} other {The flags at {cells} are wrong.}}',
  },
);
export const unflag = define<{ cells: List; count: number }>(
  /*i18n*/ {
    id: 'hint.unflag',
    message: 'Take the {count, plural, one {flag} other {flags}} off {cells}.',
  },
);
export const unflagAndOpen = define<{ cell: string }>(
  /*i18n*/ { id: 'hint.unflagAndOpen', message: 'Take the flag off {cell}, and open it.' },
);

export const anyCell = define(
  /*i18n*/ { id: 'hint.anyCell', message: 'Nothing is open yet, so any cell will do.' },
);
export const noNumberYet = define(
  /*i18n*/ {
    id: 'hint.noNumberYet',
    message: 'No number shows yet, so there is nothing to work out.',
  },
);
export const goodBeginning = define<{ cell: string }>(
  /*i18n*/ { id: 'hint.goodBeginning', message: '{cell} is a good place to begin.' },
);
export const mustGuess = define(
  /*i18n*/ { id: 'hint.mustGuess', message: 'No cell is certain to be safe: you have to guess.' },
);
export const mustGuessTangled = define(
  /*i18n*/ {
    id: 'hint.mustGuessTangled',
    message:
      'This position is too tangled to work out in full, and no safe cell was found: you have to guess.',
  },
);
export const noneSafe = define(
  /*i18n*/ { id: 'hint.noneSafe', message: 'No cell is certain to be safe.' },
);
export const noneFound = define(
  /*i18n*/ {
    id: 'hint.noneFound',
    message: 'This position is too tangled to work out in full, and no safe cell was found.',
  },
);
export const tooManyFlags = define<{
  digit: number;
  at: string;
  count: number;
  countWord: Message;
}>(
  /*i18n*/ {
    id: 'hint.tooManyFlags',
    message:
      'The {digit} at {at} touches {count, plural, one {{countWord} flag} other {{countWord} flags}}, so they cannot all be right.',
  },
);
export const bestGuess = define<{ cell: string; risk: Message }>(
  /*i18n*/ {
    id: 'hint.bestGuess',
    message: 'The best guess is {cell}, where the risk of a mine is {risk}.',
  },
);
export const unavoidable = define<{ safest: string; risk: Message; cell: string }>(
  /*i18n*/ {
    id: 'hint.unavoidable',
    message:
      '{safest} is safer ({risk}), but no move elsewhere can settle {cell}, so that guess may as well come now.',
  },
);
export const lessPromising = define<{ safest: string; risk: Message }>(
  /*i18n*/ {
    id: 'hint.lessPromising',
    message: '{safest} is safer ({risk}), but less likely to lead on to a win.',
  },
);
export const unprovenFlag = define(
  /*i18n*/ { id: 'hint.unprovenFlag', message: 'Nothing proves the flag on it.' },
);

export const unopened = define<{ board: string; hidden: number; cells: number }>(
  /*i18n*/ { id: 'hint.unopened', message: '{board}, with {hidden} of {cells} cells unopened.' },
);
export const tangled = define(
  /*i18n*/ {
    id: 'hint.tangled',
    message:
      'The position is too tangled to count in full: the odds are estimates, but the certain cells are proven.',
  },
);
export const certainlySafe = define<{ cells: List; count: number }>(
  /*i18n*/ {
    id: 'hint.certainlySafe',
    message: 'Certainly safe: {count, plural, =0 {none} other {{cells}}}.',
  },
);
export const certainlyMines = define<{ cells: List; count: number }>(
  /*i18n*/ {
    id: 'hint.certainlyMines',
    message: 'Certainly mines: {count, plural, =0 {none} other {{cells}}}.',
  },
);
export const wrongFlagList = define<{ cells: List }>(
  /*i18n*/ { id: 'hint.wrongFlagList', message: 'Wrong flags: {cells}.' },
);
export const cleared = define(
  /*i18n*/ { id: 'hint.cleared', message: 'Only mines are left: the board is cleared.' },
);

export const notADate = define<{ date: string }>(
  /*i18n*/ {
    id: 'hint.notADate',
    message: 'A daily board needs a date like 2027-01-31, not "{date}".',
  },
);
export const noBoard = define<{ board: string; start: string }>(
  /*i18n*/ {
    id: 'hint.noBoard',
    message:
      'No board of {board} without guesses was found that starts at {start}. Try fewer mines, or allow guessing.',
  },
);
export const noGradedBoard = define<{ board: string; start: string; grade: string; mines: string }>(
  /*i18n*/ {
    id: 'hint.noGradedBoard',
    message:
      'No {grade, select, easy {easy} medium {medium} other {hard}} board of {board} without guesses was found that starts at {start}. Try another grade, or {mines, select, fewer {fewer} other {more}} mines.',
  },
);
