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
  const place = (from: number, layout: number[]): void => {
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
  const glyph = (x: number, y: number): number | string =>
    !grid.isMine(x, y) && isOpen(x, y) ? grid.numberAt(x, y) : '*';
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => glyph(x, y)).join(''),
  );
  return { width, height, mines, rows };
}

/** A random grid, with about this share of its safe cells open. */
export function scattered(
  spec: BoardSpec,
  percent: number,
  seed: string | number,
): { grid: Grid; position: Position } {
  const grid = new RandomGridGenerator(spec, seed).next();
  const random = seededRandom(`open ${seed}`);
  return { grid, position: positionOf(grid, () => random(100) < percent) };
}

/** The position after a cell is opened, for each number that it can show, with the layouts that show it. */
export function outcomesOf(
  position: Position,
  layouts: number[][],
  index: number,
): { position: Position; layouts: number[][] }[] {
  const { width, rows } = position;
  const neighbours = around(position, index);
  const groups = new Map<number, number[][]>();
  for (const layout of layouts.filter((mines) => !mines.includes(index))) {
    const number = neighbours.filter((cell) => layout.includes(cell)).length;
    if (!groups.get(number)?.push(layout)) groups.set(number, [layout]);
  }
  const y = Math.floor(index / width);
  return [...groups].map(([number, layouts]) => {
    const row = [...rows[y]].with(index % width, String(number)).join('');
    return { position: { ...position, rows: rows.with(y, row) }, layouts };
  });
}

/** In how many layouts perfect play wins: every cell is tried at every turn. */
export function mostWins(
  position: Position,
  layouts: number[][],
  known = new Map<string, number>(),
): number {
  const key = position.rows.join('');
  if (layouts.length === 1) return 1;
  if (!known.has(key)) {
    const winsAt = (index: number): number =>
      outcomesOf(position, layouts, index).reduce(
        (sum, next) => sum + mostWins(next.position, next.layouts, known),
        0,
      );
    known.set(
      key,
      Math.max(...[...key].map((glyph, index) => (glyph === '*' ? winsAt(index) : 0))),
    );
  }
  return known.get(key) as number;
}

export function drawPosition(mines: number, ...rows: string[]): Position {
  return { width: rows[0].length, height: rows.length, mines, rows };
}
