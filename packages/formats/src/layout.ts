import type { Cell, Grid, Rules } from '@minesweeper/core';

/** A board to play, with as much about how to play it as its source tells. */
export interface Layout {
  readonly grid: Grid;
  readonly start?: Cell;
  readonly rules?: Rules;
  /** The sender's result, to beat. */
  readonly challenge?: { readonly timeMs: number; readonly clicks: number };
}
