// Plain answers about a puzzle, found without the solver or the coach.
import type { Position } from '@minesweeper/core';
import { around } from '@minesweeper/testing/brute-force';

function read(position: Position) {
  const glyphs = [...position.rows.join('')];
  const hidden = glyphs.flatMap((glyph, at) => ('*F'.includes(glyph) ? at : []));
  const numbers = glyphs.flatMap((glyph, at) => {
    const cells = around(position, at).filter((cell) => hidden.includes(cell));
    return hidden.includes(at) || cells.length === 0 ? [] : { need: Number(glyph), cells };
  });
  const edge = [...new Set(numbers.flatMap(({ cells }) => cells))];
  return { hidden, numbers, edge, far: hidden.filter((cell) => !edge.includes(cell)) };
}

/** Every way to place mines on `cells` that the numbers allow. */
function placings(cells: number[], numbers: { need: number; cells: number[] }[]): number[][] {
  let layouts: number[][] = [[]];
  cells.forEach((cell, i) => {
    const touching = numbers.filter((number) => number.cells.includes(cell));
    const mayFit = (mines: number[]) =>
      touching.every(({ need, cells: own }) => {
        const has = own.filter((at) => mines.includes(at)).length;
        return has <= need && has + own.filter((at) => cells.indexOf(at) > i).length >= need;
      });
    layouts = layouts.flatMap((mines) => [mines, [...mines, cell]]).filter(mayFit);
  });
  return layouts;
}

/** The layouts that fit the numbers and the total. Only the edge is listed if many cells lie beyond it. */
export function fittingLayouts(position: Position): number[][] {
  const { numbers, edge, far } = read(position);
  const [listed, spare] = far.length > 10 ? [edge, far.length] : [[...edge, ...far], 0];
  return placings(listed, numbers).filter(
    ({ length }) => length <= position.mines && length + spare >= position.mines,
  );
}

export function provenSafe(position: Position, withTotal: boolean): number[] {
  const { hidden, numbers, edge, far } = read(position);
  const layouts = withTotal ? fittingLayouts(position) : placings(edge, numbers);
  const isFarEmpty = withTotal && layouts.every(({ length }) => length === position.mines);
  return hidden.filter(
    (cell) =>
      (isFarEmpty || !far.includes(cell)) && layouts.every((mines) => !mines.includes(cell)),
  );
}

/** Whether one or two numbers at a time, with the mines that they find, reach a safe cell. */
export function safeByFewNumbers(position: Position, count: number): boolean {
  const { numbers } = read(position);
  const groups = numbers.flatMap((a) =>
    count === 1
      ? [[a]]
      : numbers.filter((b) => b.cells.some((cell) => a.cells.includes(cell))).map((b) => [a, b]),
  );
  const known = new Set<number>();
  for (let before = -1; known.size > before;) {
    before = known.size;
    for (const group of groups) {
      const cells = [...new Set(group.flatMap((number) => number.cells))];
      const given = cells
        .filter((cell) => known.has(cell))
        .map((cell) => ({ need: 1, cells: [cell] }));
      const layouts = placings(cells, [...group, ...given]);
      if (cells.some((cell) => layouts.every((mines) => !mines.includes(cell)))) return true;
      for (const cell of cells) if (layouts.every((mines) => mines.includes(cell))) known.add(cell);
    }
  }
  return false;
}
