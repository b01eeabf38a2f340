import { columnName, type Cell, type Size } from '@minesweeper/core';
import type { Canvas } from '../drawing/canvas.ts';
import { drawScrollBar } from '../drawing/scroll-bar.ts';
import type { Layout } from './layout.ts';

/** The names of the rows and columns from `first` on; those of `focus` stand out. */
export function drawLabels(
  canvas: Canvas,
  layout: Layout,
  first: Cell,
  focus: Cell | undefined,
): void {
  const { cells, visible, labels, tiling } = layout;
  const { key, muted } = canvas.look.theme;
  if (labels.height === 0) return;
  for (let i = 0; i < visible.width; i++) {
    const name = columnName(first.x + i);
    const x = cells.x + i * tiling.pitch.width + tiling.centre.x;
    const parts = labels.height > 1 ? [...name] : [name];
    parts.reverse().forEach((part, up) => {
      canvas.paint(x, cells.y - 1 - up, part, up === 0 && first.x + i === focus?.x ? key : muted);
    });
  }
  for (let i = 0; i < visible.height; i++) {
    const name = String(first.y + i + 1);
    const y = cells.y + i * tiling.pitch.height + tiling.centre.y;
    canvas.paint(cells.x - 1 - name.length, y, name, first.y + i === focus?.y ? key : muted);
  }
}

/** A bar for each direction in which the board is cut off. */
export function drawScrollBars(
  canvas: Canvas,
  { cells, visible }: Layout,
  first: Cell,
  board: Size,
): void {
  const { x, y, width, height } = cells;
  drawScrollBar(
    canvas,
    { x, y: y + height, length: width, sideways: true },
    { first: first.x, shown: visible.width, total: board.width },
  );
  drawScrollBar(
    canvas,
    { x: x + width, y, length: height },
    { first: first.y, shown: visible.height, total: board.height },
  );
}
