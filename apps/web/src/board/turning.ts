import type { CursorMove, Point } from '@minesweeper/play';

/**
 * A turned board is drawn with its rows and columns swapped, so A1 stays at the top left. Swapping
 * is its own inverse: this takes a place on the board to its place on the screen, and back.
 */
export function swapped({ x, y }: Point): Point {
  return { x: y, y: x };
}

const SWAPPED_MOVES: readonly (readonly [CursorMove, CursorMove])[] = [
  ['left', 'up'],
  ['right', 'down'],
  ['jump-left', 'jump-up'],
  ['jump-right', 'jump-down'],
  ['row-start', 'top'],
  ['row-end', 'bottom'],
];

export function swappedMove(move: CursorMove): CursorMove {
  const pair = SWAPPED_MOVES.find((moves) => moves.includes(move));
  return pair?.find((other) => other !== move) ?? move;
}
