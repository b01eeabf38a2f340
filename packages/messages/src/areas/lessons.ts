import { define, type List } from '../message.ts';

export const tutorialTitle = define(
  /*i18n*/ { id: 'lessons.tutorialTitle', message: 'How to play' },
);
export const tutorialAbout = define(
  /*i18n*/ {
    id: 'lessons.tutorialAbout',
    message: 'From the first click to a first win, in about three minutes.',
  },
);
export const oneTitle = define(
  /*i18n*/ { id: 'lessons.oneTitle', message: 'One number at a time' },
);
export const oneAbout = define(
  /*i18n*/ {
    id: 'lessons.oneAbout',
    message: 'Find the mines that a number must have, then the cells that this frees.',
  },
);
export const oneText = define(
  /*i18n*/ {
    id: 'lessons.oneText',
    message:
      'A number that touches just as many unopened cells as it shows has a mine under each of them. A number that already touches all its mines has nothing but safe cells left. Most of a game is these two steps in turn.',
  },
);
export const oneOneTitle = define(
  /*i18n*/ { id: 'lessons.oneOneTitle', message: 'The 1-1 pattern' },
);
export const oneOneAbout = define(
  /*i18n*/ { id: 'lessons.oneOneAbout', message: 'Two 1s that share their mine.' },
);
export const oneOneText = define(
  /*i18n*/ {
    id: 'lessons.oneOneText',
    message:
      'Look for two 1s side by side, where every unopened cell of the first also touches the second. The first 1 has its mine in those shared cells, and that is the only mine of the second. So the other cells of the second 1 are safe.',
  },
);
export const oneTwoTitle = define(
  /*i18n*/ { id: 'lessons.oneTwoTitle', message: 'The 1-2 pattern' },
);
export const oneTwoAbout = define(
  /*i18n*/ {
    id: 'lessons.oneTwoAbout',
    message: 'A 2 that needs more than the 1 beside it can share.',
  },
);
export const oneTwoText = define(
  /*i18n*/ {
    id: 'lessons.oneTwoText',
    message:
      'The cells that a 1 and a 2 share hold one mine at most. If the 2 has only one more unopened cell, that cell is a mine. Its other mine lies in the shared cells, so any cell that only the 1 touches is safe.',
  },
);
export const oneTwoOneTitle = define(
  /*i18n*/ { id: 'lessons.oneTwoOneTitle', message: 'The 1-2-1 pattern' },
);
export const oneTwoOneAbout = define(
  /*i18n*/ { id: 'lessons.oneTwoOneAbout', message: 'Along a wall, the mines lie beside the 1s.' },
);
export const oneTwoOneText = define(
  /*i18n*/ {
    id: 'lessons.oneTwoOneText',
    message:
      'When 1, 2 and 1 stand in a row along a wall of unopened cells, the 1-2 pattern works from both ends. The mines lie beside the two 1s. The cell beside the 2 is safe, and so are the cells beyond each end.',
  },
);
export const oneTwoTwoOneTitle = define(
  /*i18n*/ { id: 'lessons.oneTwoTwoOneTitle', message: 'The 1-2-2-1 pattern' },
);
export const oneTwoTwoOneAbout = define(
  /*i18n*/ {
    id: 'lessons.oneTwoTwoOneAbout',
    message: 'Along a wall, the mines lie beside the 2s.',
  },
);
export const oneTwoTwoOneText = define(
  /*i18n*/ {
    id: 'lessons.oneTwoTwoOneText',
    message:
      'When 1, 2, 2 and 1 stand in a row along a wall of unopened cells, the 1-2 pattern again works from both ends. This time the mines lie beside the two 2s. The cells beside the 1s are safe, and so are the cells beyond each end.',
  },
);
export const reducedTitle = define(
  /*i18n*/ { id: 'lessons.reducedTitle', message: 'Reduced patterns' },
);
export const reducedAbout = define(
  /*i18n*/ {
    id: 'lessons.reducedAbout',
    message: 'Take off the mines that you know, and a pattern appears.',
  },
);
export const reducedText = define(
  /*i18n*/ {
    id: 'lessons.reducedText',
    message:
      'Take the mines that you already know off each number. A 3 that touches two known mines acts as a 1 for its other cells. So a 2-3 can be a 1-2 in disguise, and a 3-2 can be a 1-1.',
  },
);
export const chainTitle = define(
  /*i18n*/ { id: 'lessons.chainTitle', message: 'Chains of numbers' },
);
export const chainAbout = define(
  /*i18n*/ { id: 'lessons.chainAbout', message: 'Pass what one number tells you on to the next.' },
);
export const chainText = define(
  /*i18n*/ {
    id: 'lessons.chainText',
    message:
      'Sometimes no two numbers settle anything, but three or more do. Start with a number that has few unopened cells, and say what it tells you: one mine is in these two cells. Take that off a number that shares those cells, and go on until some number has no mines left to give.',
  },
);
export const countTitle = define(
  /*i18n*/ { id: 'lessons.countTitle', message: 'Counting the mines' },
);
export const countAbout = define(
  /*i18n*/ {
    id: 'lessons.countAbout',
    message: 'Near the end, the total settles what the numbers cannot.',
  },
);
export const countText = define(
  /*i18n*/ {
    id: 'lessons.countText',
    message:
      'Near the end of a game, the number of mines that are left is one more clue. Add up the mines that the numbers need, in groups that share no cell. If that uses them all, every other cell is safe.',
  },
);
export const guessTitle = define(/*i18n*/ { id: 'lessons.guessTitle', message: 'Guessing well' });
export const guessAbout = define(
  /*i18n*/ { id: 'lessons.guessAbout', message: 'When nothing is safe, choose the smallest risk.' },
);
export const guessText = define(
  /*i18n*/ {
    id: 'lessons.guessText',
    message:
      'Some positions have no safe cell, but the guesses are seldom equal. Think of the ways in which the mines that are left could lie: each is as likely as any other. The cell that holds a mine in the fewest of them is the safest. Of two equally safe cells, choose the one whose number will tell you more.',
  },
);
export const clicksTitle = define(/*i18n*/ { id: 'lessons.clicksTitle', message: 'Saving clicks' });
export const clicksAbout = define(
  /*i18n*/ { id: 'lessons.clicksAbout', message: 'Flag only where a chord pays for it.' },
);
export const clicksText = define(
  /*i18n*/ {
    id: 'lessons.clicksText',
    message:
      'A chord opens all the other neighbours of a number in one click, once its mines are flagged. But each flag is a click too, and you win without any. So count first: flag and chord where that takes fewer clicks than opening the cells one by one.',
  },
);
export const unknownLesson = define<{ lesson: string; lessons: List }>(
  /*i18n*/ {
    id: 'lessons.unknownLesson',
    message: 'There is no lesson "{lesson}". The lessons are {lessons}.',
  },
);
