import { Grid } from '@minesweeper/core';

/** A grid drawn as rows of `m` and `.`. */
export function drawGrid(...rows: string[]): Grid {
  const mines = rows.flatMap((row, y) =>
    [...row].flatMap((glyph, x) => (glyph === 'm' ? { x, y } : [])),
  );
  return Grid.fromMines(rows[0].length, rows.length, mines);
}
