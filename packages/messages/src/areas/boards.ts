// The names of boards and rule sets, as titles show them.
import { define, type List, type Message } from '../message.ts';

export const level = define<{ level: string }>(
  /*i18n*/ {
    id: 'boards.level',
    message:
      '{level, select, small {Small} beginner {Beginner} beginner8x8 {Beginner 8x8} intermediate {Intermediate} other {Expert}}',
  },
);
export const noGuess = define<{ grade: string }>(
  /*i18n*/ {
    id: 'boards.noGuess',
    message:
      '{grade, select, easy {no-guess easy} medium {no-guess medium} hard {no-guess hard} other {no-guess}}',
  },
);
export const firstMove = define<{ rule: string }>(
  /*i18n*/ {
    id: 'boards.firstMove',
    message: '{rule, select, any {first move any} other {first move safe}}',
  },
);
export const noCascade = define(/*i18n*/ { id: 'boards.noCascade', message: 'no cascade' });
export const withRules = define<{ board: Message; rules: List }>(
  /*i18n*/ { id: 'boards.withRules', message: '{board}, {rules}' },
);
export const imported = define<{ board: Message }>(
  /*i18n*/ { id: 'boards.imported', message: '{board}, imported' },
);
