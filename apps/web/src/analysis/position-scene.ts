import {
  isOnBoard,
  type BoardSpec,
  type Cell,
  type Conflict,
  type Examination,
  type Position,
} from '@minesweeper/core';
import { marked, markFinder, type CellLook, type Scene } from '@minesweeper/play';

/** A position as a Scene, with what the coach found in it if that has come. */
export function sceneOf(
  { width, height, rows }: Position,
  found?: Examination,
  conflict?: Conflict,
): Scene {
  return {
    width,
    height,
    lookAt: (x, y) => lookOfGlyph(rows[y][x]),
    markAt: markFinder([
      ...marked(found?.hint?.focus ?? found?.hint?.because ?? [], 'because'),
      ...marked(conflict?.numbers ?? [], 'because'),
      ...marked(found?.best ? [found.best] : [], 'suggested'),
    ]),
    oddsAt: (x, y) => found?.probabilities[y][x] ?? undefined,
  };
}

export function lookOfGlyph(glyph: string): CellLook {
  return glyph === '*' ? 'hidden' : glyph === 'F' ? 'flag' : Number(glyph);
}

/** A click may come for a cell that the position has just lost, which changes nothing. */
export function withGlyph(position: Position, { x, y }: Cell, glyph: string): Position {
  if (!isOnBoard(position, x, y)) return position;
  const row = position.rows[y];
  return { ...position, rows: position.rows.with(y, row.slice(0, x) + glyph + row.slice(x + 1)) };
}

/** Cut to the new size, or filled out with hidden cells. */
export function resized(rows: readonly string[], { width, height, mines }: BoardSpec): Position {
  const fitted = Array.from({ length: height }, (_, y) =>
    (rows[y] ?? '').padEnd(width, '*').slice(0, width),
  );
  return { width, height, mines, rows: fitted };
}
