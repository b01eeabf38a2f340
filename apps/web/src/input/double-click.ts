import { DOUBLE_CLICK_PIXELS, isSecondClick, type Press } from '@minesweeper/play';

const CONTROLS = 'button,label,dialog';

/**
 * The first half of a double click may put another button under the pointer, which the second half
 * must not press. The board has the same rule in its own state machine.
 */
export function guardAgainstDoubleClicks(): void {
  let last: (Press & { control: Element | null }) | undefined;
  const onClick = (event: MouseEvent): void => {
    // A key or a script clicks with no count.
    if (event.detail === 0) return;
    const control = (event.target as Element).closest(CONTROLS);
    const click = { x: event.x, y: event.y, timeMs: event.timeStamp, control };
    if (control && control !== last?.control && isSecondClick(last, click, DOUBLE_CLICK_PIXELS)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = click;
  };
  addEventListener('click', onClick, true);
  // Two clicks with typing in between are not a double click, however quick they were.
  addEventListener('keydown', () => (last = undefined), true);
}
