import { define } from '../message.ts';

export const name = define<{ pattern: string }>(
  /*i18n*/ {
    id: 'patterns.name',
    message:
      '{pattern, select, one {One number} reduced {Reduced pattern} chain {Chain} count {Mine count} guess {Guess} other {{pattern}}}',
  },
);
