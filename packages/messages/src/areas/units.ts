import { define, type Value } from '../message.ts';

export const clicks = define<{ count: number }>(
  /*i18n*/ {
    id: 'units.clicks',
    message: '{count, plural, one {{count} click} other {{count} clicks}}',
  },
);
export const seconds = define<{ seconds: Value }>(
  /*i18n*/ { id: 'units.seconds', message: '{seconds} s' },
);
