// Names of things, which the coach's sentences take as values.
import { define, type Message } from '../message.ts';

/**
 * A count as a sentence says it, which is every value named `…Word`. Where number words agree with
 * their noun, give the digits alone: `{count, plural, =0 {0} other {{count}}}`.
 */
export const inWords = define<{ count: number }>(
  /*i18n*/ {
    id: 'phrases.inWords',
    message:
      '{count, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} other {{count}}}',
  },
);
/** The last item of a list that was cut short. */
export const more = define<{ count: number }>(
  /*i18n*/ { id: 'phrases.more', message: '{count} more' },
);
/** An open cell, as an item of a list. Most screens draw a 0 as an empty cell. */
export const number = define<{ digit: number; at: string }>(
  /*i18n*/ {
    id: 'phrases.number',
    message: '{digit, plural, =0 {the empty cell} other {the {digit}}} at {at}',
  },
);
/** The same, where it begins a sentence. */
export const firstNumber = define<{ digit: number; at: string }>(
  /*i18n*/ {
    id: 'phrases.firstNumber',
    message: '{digit, plural, =0 {The empty cell} other {The {digit}}} at {at}',
  },
);
export const percent = define<{ percent: number }>(
  /*i18n*/ { id: 'phrases.percent', message: '{percent}%' },
);
export const almostNever = define(/*i18n*/ { id: 'phrases.almostNever', message: 'under 1%' });
export const almostAlways = define(/*i18n*/ { id: 'phrases.almostAlways', message: 'over 99%' });
export const roughly = define<{ chance: Message }>(
  /*i18n*/ { id: 'phrases.roughly', message: 'about {chance}' },
);
