import { checkArgument } from '../arguments.ts';
import { checkSpec, type BoardSpec } from '../layout/board-spec.ts';

/** What a player sees, as plain data. A row holds `*` (hidden), `F` (flag) and `0` to `8`. */
export interface Position extends BoardSpec {
  readonly rows: readonly string[];
}

/** Codes of a visibility mask; 0 to 8 stand for an open cell's number. */
export const HIDDEN = 9;
export const FLAG = 10;

/** The character of each mask code in a position's rows. */
export const POSITION_GLYPHS = '012345678*F';

export function checkPosition(position: Position): void {
  const expected = 'a position like { width, height, mines, rows }, with rows of *, F and 0 to 8';
  checkArgument(Array.isArray(position?.rows), 'bad-position', expected, position);
  checkSpec(position);
  const { width, height, rows } = position;
  const isRow = (row: string): boolean =>
    typeof row === 'string' && row.length === width && !/[^0-8*F]/.test(row);
  checkArgument(rows.length === height && rows.every(isRow), 'bad-position', expected, position);
}
