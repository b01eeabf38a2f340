import { define } from '../message.ts';

export const effectiveClicks = define(
  /*i18n*/ { id: 'speed.effectiveClicks', message: 'Effective clicks' },
);
export const effectiveClicksMeaning = define(
  /*i18n*/ {
    id: 'speed.effectiveClicksMeaning',
    message:
      'Opens of a safe cell, chords that opened something, and mines flagged, each mine once.',
  },
);
export const correctness = define(/*i18n*/ { id: 'speed.correctness', message: 'Correctness' });
export const correctnessMeaning = define(
  /*i18n*/ {
    id: 'speed.correctnessMeaning',
    message: 'The share of all clicks that were effective.',
  },
);
export const throughput = define(/*i18n*/ { id: 'speed.throughput', message: 'Throughput' });
export const throughputMeaning = define(
  /*i18n*/ {
    id: 'speed.throughputMeaning',
    message: 'The 3BV solved for each effective click. Chords can take it past 1.',
  },
);
export const estimatedTime = define(
  /*i18n*/ { id: 'speed.estimatedTime', message: 'Estimated time' },
);
export const estimatedTimeMeaning = define(
  /*i18n*/ {
    id: 'speed.estimatedTimeMeaning',
    message: 'How long the whole board would have taken at this pace.',
  },
);
export const rqp = define(/*i18n*/ { id: 'speed.rqp', message: 'RQP' });
export const rqpMeaning = define(
  /*i18n*/ {
    id: 'speed.rqpMeaning',
    message: 'The time divided by 3BV/s, which rewards both. Lower is better.',
  },
);
export const qg = define(/*i18n*/ { id: 'speed.qg', message: 'QG' });
export const qgMeaning = define(
  /*i18n*/ {
    id: 'speed.qgMeaning',
    message:
      'Like RQP, with less weight on the time: seconds to the power 1.7, over the 3BV solved. Lower is better.',
  },
);
export const stnb = define(/*i18n*/ { id: 'speed.stnb', message: 'STNB' });
export const stnbMeaning = define(
  /*i18n*/ {
    id: 'speed.stnbMeaning',
    message:
      'A score that can be compared across 8x8 Beginner, Intermediate and Expert. Higher is better.',
  },
);
export const path = define(/*i18n*/ { id: 'speed.path', message: 'Path' });
export const pathMeaning = define(
  /*i18n*/ {
    id: 'speed.pathMeaning',
    message: 'How far the pointer travelled, counting 16 pixels to a cell.',
  },
);
export const noFlag = define(/*i18n*/ { id: 'speed.noFlag', message: 'No-flag' });
export const noFlagMeaning = define(
  /*i18n*/ {
    id: 'speed.noFlagMeaning',
    message: 'Whether the game was played without placing a flag.',
  },
);
export const yes = define(/*i18n*/ { id: 'speed.yes', message: 'yes' });
export const no = define(/*i18n*/ { id: 'speed.no', message: 'no' });
