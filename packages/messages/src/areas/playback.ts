import { define, type Value } from '../message.ts';

export { bbbvPerSecond as speed, efficiency, islands, openings, time, zini } from './labels.ts';
export const certain = define(/*i18n*/ { id: 'playback.certain', message: 'certain' });
export const goodGuess = define(/*i18n*/ { id: 'playback.goodGuess', message: 'good guess' });
export const poorGuess = define(/*i18n*/ { id: 'playback.poorGuess', message: 'poor guess' });
export const needlessGuess = define(
  /*i18n*/ { id: 'playback.needlessGuess', message: 'needless guess' },
);
export const provableMine = define(
  /*i18n*/ { id: 'playback.provableMine', message: 'provable mine' },
);
export const end = define<{ outcome: string }>(
  /*i18n*/ {
    id: 'playback.end',
    message:
      '{outcome, select, won {The end: won.} lost {The end: lost.} other {The end: not finished.}}',
  },
);
export const command = define<{ action: string; cell: Value }>(
  /*i18n*/ {
    id: 'playback.command',
    message:
      '{action, select, open {open {cell}} flag {flag {cell}} unflag {unflag {cell}} other {chord {cell}}}',
  },
);
export const move = define<{ number: Value; total: Value; command: Value }>(
  /*i18n*/ { id: 'playback.move', message: 'Move {number} of {total}: {command}.' },
);

// The figures beside a playback.
export const solved = define(/*i18n*/ { id: 'playback.solved', message: '3BV solved' });
export const left = define(/*i18n*/ { id: 'playback.left', message: 'Left' });
export const right = define(/*i18n*/ { id: 'playback.right', message: 'Right' });
export const double = define(/*i18n*/ { id: 'playback.double', message: 'Double' });
export const timeline = define(/*i18n*/ { id: 'playback.timeline', message: 'Timeline' });
export const stepBack = define(/*i18n*/ { id: 'playback.stepBack', message: 'Step back' });
export const stepForward = define(/*i18n*/ { id: 'playback.stepForward', message: 'Step forward' });
export const playGame = define(/*i18n*/ { id: 'playback.playGame', message: 'Play' });
