/** The first line of a history file. */
export const HISTORY_HEADER = { format: 'minesweeper-history', version: 1 } as const;
