/** The usual limit between the halves of a double click or tap. */
export const DOUBLE_CLICK_MS = 500;

/** Where and when a press happened, in the device's own units: pixels, or a terminal's columns and rows. */
export interface Press {
  readonly x: number;
  readonly y: number;
  readonly timeMs: number;
}

/**
 * Whether a press may be the second half of a double click. If the first half changed what lies
 * there, the player has not seen what the second would hit, and it should do nothing.
 */
export function isSecondClick(first: Press | undefined, second: Press, reach: number): boolean {
  return (
    first !== undefined &&
    second.timeMs - first.timeMs < DOUBLE_CLICK_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) <= reach
  );
}
