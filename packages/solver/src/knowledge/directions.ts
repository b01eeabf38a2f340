// A set of a cell's neighbours is a byte: bit d is neighbour d in row order, and 7 - d looks back.

export const DIRECTION_X: readonly number[] = [-1, 0, 1, -1, 1, -1, 0, 1];
export const DIRECTION_Y: readonly number[] = [-1, -1, -1, 0, 0, 1, 1, 1];

const SQUARE_SHIFT = Uint8Array.from(DIRECTION_X, (dx, d) => 5 * DIRECTION_Y[d] + dx + 6);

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
  return rows << SQUARE_SHIFT[direction];
}

/** Undoes `inSquare`, dropping the bits that are no neighbours of that cell. */
export function fromSquare(bits: number, direction: number): number {
  const rows = bits >> SQUARE_SHIFT[direction];
  return (rows & 7) | ((rows >> 2) & 8) | ((rows >> 3) & 16) | ((rows >> 5) & 224);
}

/** The cell that lies in `direction` from a centre, as a bit of the same square. */
export function squareBit(direction: number): number {
  return 64 << SQUARE_SHIFT[direction];
}
