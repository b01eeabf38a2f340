import type { Point, PointerInput } from '@minesweeper/play';
import type { BoardGrid } from '../board/board-grid.ts';

const FINGER_EVENTS = {
  pointerdown: 'finger-down',
  pointermove: 'finger-move',
  pointerup: 'finger-up',
} as const;

/** Reports where the mouse goes, and where a finger lifts. Call it before `followPointers`. */
export function followPlace(
  board: BoardGrid,
  report: (at: Point) => void,
  signal: AbortSignal,
): void {
  const listener = (event: PointerEvent): void => {
    // A finger that moves is panning, and plays only where it lifts.
    if (event.pointerType === 'mouse' || (event.type === 'pointerup' && board.cellOf(event)))
      report(board.pointOf(event));
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    addEventListener(type, listener, { signal, capture: true });
}

/** Reports the browser's mouse, touch and pen events in the terms of `stepPointer`, until `signal` aborts. */
export function followPointers(
  board: BoardGrid,
  report: (input: PointerInput) => void,
  signal: AbortSignal,
): void {
  const options = { signal, capture: true };
  const placeOf = (event: MouseEvent): Omit<PointerInput & { type: 'click' }, 'type'> => ({
    x: event.x,
    y: event.y,
    timeMs: event.timeStamp,
    cell: board.cellOf(event),
  });

  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    const listener = (event: PointerEvent): void => {
      if (event.pointerType !== 'mouse')
        return report({ type: FINGER_EVENTS[type], id: event.pointerId, ...placeOf(event) });
      // The first button to go down proves that all the others were up.
      if (type === 'pointerdown') report({ type: 'mouse-move', buttons: 0, ...placeOf(event) });
      report({
        // Only the first button down and the last one up get events of their own. Others come as moves.
        type: event.button < 0 ? 'mouse-move' : 'mouse-buttons',
        buttons: event.buttons,
        shift: event.shiftKey,
        control: event.ctrlKey || event.metaKey,
        ...placeOf(event),
      });
    };
    addEventListener(type, listener, options);
  }
  addEventListener('click', (event) => report({ type: 'click', ...placeOf(event) }), options);

  const lost = ({ timeStamp }: Event): void => report({ type: 'lost', timeMs: timeStamp });
  addEventListener('pointercancel', lost, options);
  addEventListener('blur', lost, { signal });

  const { viewport } = board;
  const moved = ({ timeStamp }: Event): void => report({ type: 'board-moved', timeMs: timeStamp });
  viewport.addEventListener('scroll', moved, { signal });
  viewport.addEventListener('zoom', moved, { signal });
  viewport.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // The middle button would scroll, or paste.
  viewport.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault(), {
    signal,
  });
}
