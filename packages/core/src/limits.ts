export const MIN_SIDE = 2;

/** The longest side in the library and the tools. */
export const MAX_SIDE = 1000;

/** The longest side in the three games. */
export const MAX_GAME_SIDE = 100;

/** The largest board, position or replay file. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;
