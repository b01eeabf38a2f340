import { LEVELS, type BoardSpec } from '@minesweeper/core';

/** Beginner, intermediate and expert as the replay programs have them: their beginner is 8x8. */
export const CLASSIC_LEVELS: readonly BoardSpec[] = [
  { width: 8, height: 8, mines: 10 },
  LEVELS.intermediate,
  LEVELS.expert,
];
