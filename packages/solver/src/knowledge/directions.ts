// A set of a cell's neighbours is a byte: bit d is neighbour d in row order, and 7 - d looks back.

export const DIRECTION_X: readonly number[] = [-1, 0, 1, -1, 1, -1, 0, 1];
export const DIRECTION_Y: readonly number[] = [-1, -1, -1, 0, 0, 1, 1, 1];

/** How many neighbours each set holds. */
export const SET_SIZE: Uint8Array = new Uint8Array(256);
for (let set = 1; set < 256; set++) SET_SIZE[set] = SET_SIZE[set >> 1] + (set & 1);

/** The lowest bit of a set that is not empty. `set &= set - 1` drops it. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/**
 * The neighbours `set` of the cell that lies in `direction` from a centre, as bits of the 5×5
 * square around that centre. This makes the sets of nearby cells comparable.
 */
export function inSquare(set: number, direction: number): number {
  const rows = (set & 7) | ((set & 8) << 2) | ((set & 16) << 3) | ((set & 224) << 5);
  return rows << (5 * DIRECTION_Y[direction] + DIRECTION_X[direction] + 6);
}
