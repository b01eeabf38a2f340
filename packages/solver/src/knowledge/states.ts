// What is known of one cell.

export const UNKNOWN = 0;
/** Proven safe, but its number has not been seen. */
export const SAFE = 1;
export const MINE = 2;
export const OPEN = 3;
/** The border around the board. */
export const OUTSIDE = 4;
