import type { BoardSpec } from '../layout/board-spec.ts';

/** What a player sees, as plain data. A row holds `*` (hidden), `F` (flag) and `0` to `8`. */
export interface Position extends BoardSpec {
  readonly rows: readonly string[];
}

/** Codes of a visibility mask; 0 to 8 stand for an open cell's number. */
export const HIDDEN = 9;
export const FLAG = 10;

/** The character of each mask code in a position's rows. */
export const POSITION_GLYPHS = '012345678*F';
