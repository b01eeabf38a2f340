import type { CellPair, Position } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import { minesLeft } from '@minesweeper/messages/coach-commands';
import type { Screen } from '../shell/fitting.ts';
import { boardLines } from './board-lines.ts';

type Scene = Parameters<typeof boardLines>[0];
type Mark = NonNullable<ReturnType<Scene['markAt']>>;

/**
 * A position as the console game draws it, under the line that lets `analyze` read it back.
 * Where a cell has two marks, the later one shows.
 */
export function positionLines(
  { width, height, mines, rows }: Position,
  marks: readonly (readonly [Mark, readonly CellPair[]])[],
  screen: Screen,
): string[] {
  const byCell = new Map(
    marks.flatMap(([mark, cells]) => cells.map(([x, y]) => [y * width + x, mark] as const)),
  );
  const scene: Scene = {
    width,
    height,
    lookAt: (x, y) =>
      rows[y][x] === '*' ? 'hidden' : rows[y][x] === 'F' ? 'flag' : Number(rows[y][x]),
    markAt: (x, y) => byCell.get(y * width + x),
    oddsAt: () => undefined,
  };
  const flags = rows.join('').split('F').length - 1;
  return [format(minesLeft({ count: mines - flags })), ...boardLines(scene, screen)];
}
