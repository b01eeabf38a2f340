import { define, type Value } from '../message.ts';

export const step = define<{ step: number; steps: number }>(
  /*i18n*/ { id: 'tutorial.step', message: 'Step {step} of {steps}' },
);
export const goal = define<{ count: number }>(
  /*i18n*/ {
    id: 'tutorial.goal',
    message:
      '{count, plural, one {# mine lies} other {# mines lie}} hidden here. You win by opening every other cell.',
  },
);
export const open = define<{ cell: string; device: string }>(
  /*i18n*/ {
    id: 'tutorial.open',
    message:
      '{device, select, touch {Tap the marked cell, {cell}, to open it.} keys {Move to the marked cell, {cell}, with the arrow keys, and press Space to open it.} typed {Type {cell} and press Enter to open that cell. The letter is its column, and the number its row.} other {Click the marked cell, {cell}, to open it.}}',
  },
);
export const flagModeIsOn = define<{ button: Value }>(
  /*i18n*/ {
    id: 'tutorial.flagModeIsOn',
    message: 'First turn off the {button} button, which swaps opening and flagging.',
  },
);
export const readNumber = define<{ number: string; cell: string }>(
  /*i18n*/ {
    id: 'tutorial.readNumber',
    message:
      'A number tells how many mines touch its cell, corners included. The 1 at {number} touches only one unopened cell, so {cell} is a mine.',
  },
);
export const flag = define<{ cell: string; device: string }>(
  /*i18n*/ {
    id: 'tutorial.flag',
    message:
      '{device, select, touch {Touch and hold {cell} to put a flag on it.} keys {Move to {cell} and press F to put a flag on it.} typed {Type flag {cell} to put a flag on it.} other {Right-click {cell} to put a flag on it.}}',
  },
);
export const readSafe = define<{ number: string; cell: string }>(
  /*i18n*/ {
    id: 'tutorial.readSafe',
    message:
      'The 1 at {number} touches your flag, so it has its one mine. Its other unopened cell, {cell}, is safe.',
  },
);
export const readChord = define<{ number: string }>(
  /*i18n*/ {
    id: 'tutorial.readChord',
    message:
      'The 1 at {number} touches your flag too, so all its other neighbours are safe. One move, called a chord, opens them together.',
  },
);
export const chord = define<{ cell: string; device: string }>(
  /*i18n*/ {
    id: 'tutorial.chord',
    message:
      '{device, select, touch {Tap the number at {cell} to chord.} keys {Press Space on the number at {cell} to chord.} typed {Type chord {cell} to open them.} buttons {Click the number at {cell} with both buttons, or the middle one, to chord.} other {Click the number at {cell} to chord.}}',
  },
);
export const readFinish = define(
  /*i18n*/ {
    id: 'tutorial.readFinish',
    message:
      'Go on in the same way. Find a number whose unopened cells must all be mines, then a number that has all its mines.',
  },
);
export const finish = define<{ device: string }>(
  /*i18n*/ {
    id: 'tutorial.finish',
    message:
      '{device, select, keys {Open the rest of the safe cells. Press I for a hint.} typed {Open the rest of the safe cells. Type hint for a hint.} other {Open the rest of the safe cells. The Hint button helps if you are stuck.}}',
  },
);
export const thatIsAMine = define<{ cell: string }>(
  /*i18n*/ {
    id: 'tutorial.thatIsAMine',
    message:
      '{cell} is a mine, and in a real game you would have lost. Look at the numbers again, or ask for a hint.',
  },
);
export const chordHitsMine = define<{ cell: string }>(
  /*i18n*/ {
    id: 'tutorial.chordHitsMine',
    message:
      'One of the flags around {cell} is wrong, so that chord would open a mine. Take the flag off in the way that you put it on.',
  },
);
export const won = define(
  /*i18n*/ { id: 'tutorial.won', message: 'You won: every safe cell is open.' },
);
export const whatNext = define(
  /*i18n*/ {
    id: 'tutorial.whatNext',
    message: 'That is the whole game. The lessons teach the patterns that make it quick.',
  },
);
export const play = define(/*i18n*/ { id: 'tutorial.play', message: 'Play a game' });
