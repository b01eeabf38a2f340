import type { MouseKind } from '@minesweeper/core';
import type { HumanPlayer } from '@minesweeper/old-play';
import type { BoardGrid } from '../board/board-grid.ts';

/** The bits of `buttons`. */
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const RELEASES: Partial<Record<MouseKind, MouseKind>> = { lc: 'lr', sc: 'lr', rc: 'rr', mc: 'mr' };

/** Reports presses that begin on the board, and their releases anywhere, to the Player. */
export function followMouse(board: BoardGrid, player: HumanPlayer & { flagMode: boolean }): void {
  /** What each held button was pressed as. */
  const held = new Map<number, MouseKind>();
  const forget = (): void => {
    held.clear();
    player.cancelMouse();
  };

  // Only the first button down and the last one up get events of their own; others come as moves.
  const follow = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse' || (event.type !== 'pointerdown' && held.size === 0)) return;
    const cell = board.cellOf(event);
    if (!cell && held.size === 0) return;
    // A release that came with no event happened where it could not be seen.
    if (event.button < 0) return event.buttons ? void player.mouse('mv', cell) : forget();
    if (event.type === 'pointerdown') forget();
    const swapped = player.flagMode && !!cell && typeof player.lookAt(cell.x, cell.y) !== 'number';
    for (const button of [LEFT, RIGHT, MIDDLE]) {
      const pressedAs = held.get(button);
      if (event.buttons & button && !pressedAs) {
        const kind = pressOf(button, event, swapped);
        held.set(button, kind);
        void player.mouse(kind, cell);
      } else if (!(event.buttons & button) && pressedAs) {
        held.delete(button);
        void player.mouse(RELEASES[pressedAs] as MouseKind, cell);
      }
    }
  };

  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    addEventListener(type, follow);
  addEventListener('blur', forget);
  // The middle button would scroll, or paste.
  board.grid.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault());
}

function pressOf(button: number, event: PointerEvent, swapped: boolean): MouseKind {
  if (button === MIDDLE) return 'mc';
  if (button === LEFT && event.shiftKey) return 'sc';
  const isSecondary = button === RIGHT || event.ctrlKey || event.metaKey;
  return isSecondary === swapped ? 'lc' : 'rc';
}
