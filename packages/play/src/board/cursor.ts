import { cellOfIndex, type BoardView, type Cell, type Size } from '@minesweeper/core';

export const JUMP_CELLS = 5;

const CURSOR_MOVES = [
  'up',
  'down',
  'left',
  'right',
  'jump-up',
  'jump-down',
  'jump-left',
  'jump-right',
  'row-start',
  'row-end',
  'top',
  'bottom',
] as const;
export type CursorMove = (typeof CURSOR_MOVES)[number];

export function isCursorMove(control: string): control is CursorMove {
  return CURSOR_MOVES.includes(control as CursorMove);
}

export function movedCursor(size: Size, { x, y }: Cell, move: CursorMove): Cell {
  const targets: Record<CursorMove, Cell> = {
    up: { x, y: y - 1 },
    down: { x, y: y + 1 },
    left: { x: x - 1, y },
    right: { x: x + 1, y },
    'jump-up': { x, y: y - JUMP_CELLS },
    'jump-down': { x, y: y + JUMP_CELLS },
    'jump-left': { x: x - JUMP_CELLS, y },
    'jump-right': { x: x + JUMP_CELLS, y },
    'row-start': { x: 0, y },
    'row-end': { x: size.width, y },
    top: { x, y: 0 },
    bottom: { x, y: size.height },
  };
  return clampedTo(size, targets[move]);
}

export function clampedTo({ width, height }: Size, { x, y }: Cell): Cell {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

/** The next open cell after `from`, in reading order and round the end, that touches a hidden one. */
export function nextUnsolved(view: BoardView, from: Cell): Cell | undefined {
  const count = view.width * view.height;
  for (let step = 1; step <= count; step++) {
    const cell = cellOfIndex((from.y * view.width + from.x + step) % count, view.width);
    if (typeof view.cellAt(cell.x, cell.y) !== 'number') continue;
    if (view.neighbours(cell.x, cell.y).some(({ x, y }) => view.cellAt(x, y) === 'hidden'))
      return cell;
  }
  return undefined;
}
