import { LEVELS, type BoardSpec } from '@minesweeper/core';

/** Beginner, intermediate and expert as the replay programs have them: their beginner is 8x8. */
export const CLASSIC_LEVELS: readonly BoardSpec[] = [
  LEVELS['beginner-8x8'],
  LEVELS.intermediate,
  LEVELS.expert,
];
