/** The name of a `<meta>` that only a game server puts in the page. Without it, races are hidden. */
export const GAME_SERVER_MARK = 'minesweeper-server';
