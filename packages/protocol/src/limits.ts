/** Raised whenever a client or a server of the version before could misread the other. */
export const PROTOCOL_VERSION = 1;

export const MIN_SEATS = 2;
export const MAX_SEATS = 16;
export const MAX_ROUNDS = 9;
export const MAX_NAME_LENGTH = 24;

/** The largest socket message or request body. */
export const MAX_MESSAGE_BYTES = 2048;

/** How many moves a client may have sent without having their answers. */
export const MAX_UNANSWERED_MOVES = 32;

export const LEADERBOARD_PAGE_SIZE = 25;
export const MAX_LEADERBOARD_PAGE = 40;
