import { Grid, type Cell } from '@minesweeper/core';

/** The layout drawn by rows of equal length, with a mine at each of `mineGlyphs`. */
export function gridOfRows(rows: readonly string[], mineGlyphs: string): Grid {
  const width = rows[0].length;
  const mines: number[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) if (mineGlyphs.includes(row[x])) mines.push(y * width + x);
  });
  return Grid.fromIndices(width, rows.length, mines);
}

/** The first digit that does not count the mines around it. */
export function wrongNumber(grid: Grid, rows: readonly string[]): Cell | undefined {
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < grid.width; x++) {
      const isDigit = row[x] >= '0' && row[x] <= '8';
      if (isDigit && Number(row[x]) !== grid.numberAtIndex(y * grid.width + x)) return { x, y };
    }
  }
  return undefined;
}
