// Slow and plain answers, written apart from the solver, to hold it against.
import {
  Grid,
  neighboursOf,
  RandomGridGenerator,
  seededRandom,
  type BoardSpec,
  type Position,
} from '@minesweeper/core';

/** Every layout that fits, as the row-major indices of its mines. */
export function allLayouts({ width, height, mines, rows }: Position): number[][] {
  const glyphs = [...rows.join('')];
  const hidden = glyphs.flatMap((glyph, index) => ('*F'.includes(glyph) ? index : []));
  const numbers = glyphs.flatMap((glyph, index) =>
    '*F'.includes(glyph) ? [] : { shown: Number(glyph), around: around({ width, height }, index) },
  );
  const layouts: number[][] = [];
  const place = (from: number, layout: number[]) => {
    if (layout.length < mines) {
      for (let i = from; i < hidden.length; i++) place(i + 1, [...layout, hidden[i]]);
    } else if (
      numbers.every((n) => n.around.filter((c) => layout.includes(c)).length === n.shown)
    ) {
      layouts.push(layout);
    }
  };
  place(0, []);
  return layouts;
}

export function around(size: { width: number; height: number }, index: number): number[] {
  const cells = neighboursOf(size, index % size.width, Math.floor(index / size.width));
  return cells.map(({ x, y }) => y * size.width + x);
}

export function positionOf(grid: Grid, isOpen: (x: number, y: number) => boolean): Position {
  const { width, height, mineCount: mines } = grid;
  const glyph = (x: number, y: number) =>
    !grid.isMine(x, y) && isOpen(x, y) ? grid.numberAt(x, y) : '*';
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => glyph(x, y)).join(''),
  );
  return { width, height, mines, rows };
}

/** A random grid, with about this share of its safe cells open. */
export function scattered(spec: BoardSpec, percent: number, seed: string | number) {
  const grid = new RandomGridGenerator(spec, seed).next();
  const random = seededRandom(`open ${seed}`);
  return { grid, position: positionOf(grid, () => random(100) < percent) };
}
