import type { Cell } from '@minesweeper/core';
import type { BoardGrid } from '../board/board-grid.ts';

/** A finger that travels further than this many pixels is panning. */
const SLOP = 10;

export interface Fingers {
  holdMs(): number;
  /** Called at most once for a touch: when it lifts, or when it has been held long enough. */
  press(cell: Cell, held: boolean): void;
}

/** Turns fingers, pens and a screen reader's clicks into taps and holds. A pan or pinch is neither. */
export function followTouch(board: BoardGrid, fingers: Fingers): void {
  let touch: { down: PointerEvent; timer: number } | undefined;
  let clickIsSpent = false;

  const cancel = (): void => {
    clearTimeout(touch?.timer);
    touch = undefined;
  };
  const finish = (held: boolean): void => {
    // Looked up only now, since another board may have come under the finger.
    const cell = touch && board.cellOf(touch.down);
    cancel();
    if (!cell) return;
    fingers.press(cell, held);
    if (held) navigator.vibrate?.(15);
  };

  addEventListener('pointerdown', (down) => {
    cancel();
    if (down.pointerType !== 'mouse' && down.isPrimary && board.cellOf(down))
      touch = { down, timer: window.setTimeout(() => finish(true), fingers.holdMs()) };
  });
  addEventListener('pointermove', ({ x, y, pointerId }) => {
    const down = touch?.down;
    if (down?.pointerId === pointerId && Math.hypot(x - down.x, y - down.y) > SLOP) cancel();
  });
  addEventListener('pointerup', () => finish(false));
  addEventListener('pointercancel', cancel);
  // Some systems raise this for a long press, and may do so before our own timer.
  board.viewport.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    finish(true);
  });
  // A screen reader may click with no pointer at all. Any other click ends a press, wherever it began.
  addEventListener('pointerdown', () => (clickIsSpent = true), true);
  addEventListener('click', (event) => {
    const cell = (!clickIsSpent || event.detail === 0) && board.cellOf(event);
    if (cell) fingers.press(cell, false);
    clickIsSpent = false;
  });
}
