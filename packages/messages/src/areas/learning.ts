import { define, type List } from '../message.ts';

export { learn } from './labels.ts';

export const nextLesson = define(/*i18n*/ { id: 'learning.nextLesson', message: 'Next lesson' });
export const exercises = define(/*i18n*/ { id: 'learning.exercises', message: 'Exercises' });
export const exercise = define<{ number: number; count: number }>(
  /*i18n*/ { id: 'learning.exercise', message: 'Exercise {number} of {count}' },
);
export const openExample = define<{ cells: List }>(
  /*i18n*/ { id: 'learning.openExample', message: 'Open {cells}, and see why.' },
);
export const lessonDone = define(
  /*i18n*/ { id: 'learning.lessonDone', message: 'You have finished this lesson.' },
);
export const practise = define(/*i18n*/ { id: 'learning.practise', message: 'More puzzles' });
export const progress = define<{ solved: number; count: number; state: string }>(
  /*i18n*/ {
    id: 'learning.progress',
    message: '{state, select, done {Done} new {Not begun} other {{solved} of {count}}}',
  },
);
export const drillTask = define<{ cells: List; number: string }>(
  /*i18n*/ {
    id: 'learning.drillTask',
    message: 'Open {cells}, around the number at {number}, in as few clicks as you can.',
  },
);
export const drillOnlyTargets = define<{ cells: List }>(
  /*i18n*/ { id: 'learning.drillOnlyTargets', message: 'Open only {cells}.' },
);
export const drillRight = define<{ count: number }>(
  /*i18n*/ {
    id: 'learning.drillRight',
    message: '{count, plural, one {Right: # click.} other {Right: # clicks.}}',
  },
);
export const drillWrong = define<{ count: number; best: number }>(
  /*i18n*/ {
    id: 'learning.drillWrong',
    message: 'That took {count, plural, one {# click} other {# clicks}}, and {best} would do.',
  },
);
export const drillChord = define<{ mines: List; number: string; count: number; plain: number }>(
  /*i18n*/ {
    id: 'learning.drillChord',
    message:
      'Flagging {mines} and chording {number} takes {count} clicks. Opening the cells one by one takes {plain}.',
  },
);
export const commandHelp = define(
  /*i18n*/ { id: 'learning.commandHelp', message: 'the tutorial and the lessons, line by line' },
);
export const lessonHelp = define(
  /*i18n*/ {
    id: 'learning.lessonHelp',
    message: 'the lesson to take; without one, they are listed',
  },
);
export const listHint = define<{ lesson: string }>(
  /*i18n*/ { id: 'learning.listHint', message: 'Take one with: minesweeper learn {lesson}' },
);
export const learnCommand = define(
  /*i18n*/ {
    id: 'learning.learnCommand',
    message: 'For the tutorial and the lessons, run: minesweeper learn',
  },
);
export const lessonsEntry = define(
  /*i18n*/ { id: 'learning.lessonsEntry', message: 'Tutorial and lessons' },
);
export const trainEntry = define(
  /*i18n*/ { id: 'learning.trainEntry', message: 'Train with puzzles' },
);
