import { DOUBLE_CLICK_MS } from '@minesweeper/old-play';
import type { BoardGrid } from '../board/board-grid.ts';

const WITHIN_PIXELS = 20;

/** A button that was double-clicked may be gone by the second press, which must not play a cell. */
export function guardAgainstDoubleClicks(board: BoardGrid): void {
  const isOnBoard = ({ target }: Event): boolean => board.grid.contains(target as Node);
  let offBoard: MouseEvent | undefined;
  addEventListener('click', (click) => (offBoard = isOnBoard(click) ? undefined : click), true);
  addEventListener(
    'pointerdown',
    (down) => {
      const isEcho =
        offBoard &&
        down.timeStamp - offBoard.timeStamp < DOUBLE_CLICK_MS &&
        Math.hypot(down.x - offBoard.x, down.y - offBoard.y) < WITHIN_PIXELS;
      if (isEcho && isOnBoard(down)) down.stopPropagation();
    },
    true,
  );
}
