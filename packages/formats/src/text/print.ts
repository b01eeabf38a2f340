import {
  checkGrid,
  checkPosition,
  columnName,
  type Grid,
  type Position,
  type Size,
} from '@minesweeper/core';

/**
 * A board under its column letters and beside its row numbers. `cellText` gives `cellWidth`
 * columns of text, and may wrap them in colour codes. Labels wider than a cell are stacked.
 */
export function printCells(
  { width, height }: Size,
  cellText: (x: number, y: number) => string,
  cellWidth: number = 1,
  firstColumn: number = 0,
): string[] {
  const margin = Math.max(2, String(height).length);
  const line = (label: string, text: (x: number) => string): string =>
    [
      label.padEnd(margin),
      ...Array.from({ length: width - firstColumn }, (_, i) => text(firstColumn + i)),
    ]
      .join(' ')
      .trimEnd();

  const levels = Math.ceil(columnName(width - 1).length / cellWidth);
  const labels = Array.from({ length: levels }, (_, level) =>
    line('', (x) =>
      columnName(x)
        .padStart(levels * cellWidth)
        .slice(level * cellWidth, (level + 1) * cellWidth),
    ),
  );
  const rows = Array.from({ length: height }, (_, y) => line(`${y + 1}`, (x) => cellText(x, y)));
  return [...labels, ...rows];
}

/** Every mine and number, as at the end of a game. */
export function printBoard(grid: Grid): string[] {
  checkGrid(grid);
  return printCells(grid, (x, y) => (grid.isMine(x, y) ? 'm' : `${grid.numberAt(x, y)}`));
}

export function printPosition(position: Position): string[] {
  checkPosition(position);
  return printCells(position, (x, y) => position.rows[y][x]);
}
