// The chance that best play wins. A point is one percentage point of that chance.
import { define, type Message } from '../message.ts';

export const title = define(/*i18n*/ { id: 'chances.title', message: 'Win chance' });
export const option = define(
  /*i18n*/ { id: 'chances.option', message: 'add the chance that best play wins' },
);
export const keyHelp = define(
  /*i18n*/ { id: 'chances.keyHelp', message: 'Show the win chance, and the clicks to save' },
);
export const working = define(
  /*i18n*/ { id: 'chances.working', message: 'Working out the win chance' },
);
export const estimated = define<{ percent: number; margin: number }>(
  /*i18n*/ { id: 'chances.estimated', message: '{percent}% ±{margin}' },
);
export const range = define<{ low: number; high: number }>(
  /*i18n*/ { id: 'chances.range', message: 'between {low}% and {high}%' },
);
export const exactPosition = define<{ chance: Message }>(
  /*i18n*/ {
    id: 'chances.exactPosition',
    message: 'Best play wins {chance} of the time from here, by an exact search.',
  },
);
export const estimatedPosition = define<{ chance: Message; count: number }>(
  /*i18n*/ {
    id: 'chances.estimatedPosition',
    message:
      'Best play wins {chance} of the time from here, judging by {count, plural, one {# game} other {# games}} played out.',
  },
);
export const hardPosition = define<{ chance: Message }>(
  /*i18n*/ {
    id: 'chances.hardPosition',
    message: 'This position is too large or too tangled to play out: the win chance is {chance}.',
  },
);
export const bestCandidate = define<{ cell: string; chance: Message; risk: Message }>(
  /*i18n*/ { id: 'chances.bestCandidate', message: '{cell}: wins {chance}, risk {risk}' },
);
export const closeCandidate = define<{ cell: string; chance: Message; risk: Message }>(
  /*i18n*/ {
    id: 'chances.closeCandidate',
    message: '{cell}: wins {chance}, risk {risk}, too close to call',
  },
);
export const worseCandidate = define<{
  cell: string;
  chance: Message;
  risk: Message;
  points: number;
}>(
  /*i18n*/ {
    id: 'chances.worseCandidate',
    message:
      '{cell}: wins {chance}, risk {risk}, {points, plural, one {{points} point} other {{points} points}} worse',
  },
);
export const soundGuess = define<{ cell: string; chance: Message }>(
  /*i18n*/ {
    id: 'chances.soundGuess',
    message: '{cell} left a win chance of {chance}, and no move was clearly better.',
  },
);
export const costlyGuess = define<{
  cell: string;
  chance: Message;
  points: number;
  best: string;
  bestChance: Message;
}>(
  /*i18n*/ {
    id: 'chances.costlyGuess',
    message:
      '{cell} cost {points, plural, one {{points} point} other {{points} points}}: it left a win chance of {chance}, and {best} would have left {bestChance}.',
  },
);
export const goodLuck = define<{ points: number }>(
  /*i18n*/ {
    id: 'chances.goodLuck',
    message: 'Luck then added {points, plural, one {{points} point} other {{points} points}}.',
  },
);
export const badLuck = define<{ points: number }>(
  /*i18n*/ {
    id: 'chances.badLuck',
    message: 'Luck then took away {points, plural, one {{points} point} other {{points} points}}.',
  },
);
export const unclearLuck = define(
  /*i18n*/ { id: 'chances.unclearLuck', message: 'Luck made no clear difference.' },
);
export const afterFirstMove = define<{ chance: Message }>(
  /*i18n*/ {
    id: 'chances.afterFirstMove',
    message: 'After the first move, the win chance was {chance}.',
  },
);
export const atMove = define<{ move: number; chance: Message }>(
  /*i18n*/ { id: 'chances.atMove', message: 'Win chance after move {move}: {chance}.' },
);
export const noCost = define(
  /*i18n*/ { id: 'chances.noCost', message: 'No guess clearly cost anything.' },
);
export const someCost = define<{ count: number; points: number }>(
  /*i18n*/ {
    id: 'chances.someCost',
    message:
      '{count, plural, =1 {One guess clearly cost some of it: {points, plural, one {{points} point} other {{points} points}}.} other {{count} guesses clearly cost some of it, the worst {points, plural, one {{points} point} other {{points} points}}.}}',
  },
);
export const notWeighed = define<{ count: number }>(
  /*i18n*/ {
    id: 'chances.notWeighed',
    message:
      '{count, plural, one {{count} less risky guess was} other {{count} less risky guesses were}} not weighed.',
  },
);
export const numbered = define<{ move: number; text: Message }>(
  /*i18n*/ { id: 'chances.numbered', message: 'Move {move}: {text}' },
);
export const beforeMove = define<{ move: number }>(
  /*i18n*/ { id: 'chances.beforeMove', message: 'Before move {move}' },
);
export const sharpening = define(
  /*i18n*/ { id: 'chances.sharpening', message: 'Still sharpening…' },
);
