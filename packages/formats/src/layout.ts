import type { Cell, Challenge, Grid, Rules } from '@minesweeper/core';

/** A board to play, with as much about how to play it as its source tells. */
export interface Layout {
  readonly grid: Grid;
  readonly start?: Cell;
  readonly rules?: Rules;
  readonly challenge?: Challenge;
}
