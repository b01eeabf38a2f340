const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** How long the server waits for things, in milliseconds. */
export const DEFAULT_TIMINGS = {
  /** Before a race's first round. Later rounds get twice this, to look at the standings. */
  countdownMs: 3 * SECOND,
  /** After a round's first win, the others get this long, or the winner's time if that is more. */
  graceMs: MINUTE,
  /** Against people, a program's win sets that limit as if it had taken this long for each cell. */
  botWinMsPerCell: SECOND / 2,
  /** A round that nobody wins lasts this long, or `roundMsPerCell` for each cell if that is more. */
  roundMs: 20 * MINUTE,
  roundMsPerCell: 2 * SECOND,
  /** A player whose socket has been gone for this long is shown as away. */
  presenceMs: 12 * SECOND,
  /** The game of a player who stays away for this long is stopped, so that the round can end. */
  awayMs: 3 * MINUTE,
  /** A race that is never started expires after this long, or sooner if nobody is in its lobby. */
  lobbyMs: 6 * HOUR,
  emptyLobbyMs: 30 * MINUTE,
  rankedGameMs: 6 * HOUR,
  /** The moves of an ended game stay this long, to stop a process that has not heard of the end. */
  keepMovesMs: 10 * MINUTE,
  transferCodeMs: 10 * MINUTE,
  /** How often progress goes out, and the database is asked what is due. */
  tickMs: 500,
};

export type Timings = Readonly<typeof DEFAULT_TIMINGS>;
