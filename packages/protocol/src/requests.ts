// What a client may send. The server parses everything through these, and drops unknown keys.
import { ACTIONS, GRADES, MAX_GAME_SIDE, MIN_SIDE } from '@minesweeper/core';
import * as v from 'valibot';
import { MAX_LEADERBOARD_PAGE, MAX_ROUNDS, MAX_SEATS, MIN_SEATS } from './limits.ts';
import { cleanCode } from './links.ts';

export const RANKED_LEVELS = ['beginner', 'intermediate', 'expert', 'daily'] as const;
export const BOT_PACES = ['slow', 'steady', 'fast'] as const;
export const MEASURES = ['time', 'clicks'] as const;
export const PERIODS = ['today', 'month', 'all'] as const;

export type RankedLevel = (typeof RANKED_LEVELS)[number];
export type BotPace = (typeof BOT_PACES)[number];
export type Measure = (typeof MEASURES)[number];
export type Period = (typeof PERIODS)[number];

function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const word = v.pipe(v.string(), v.regex(/^[\w -]{1,64}$/));
const code = v.pipe(word, v.transform(cleanCode));
const side = between(MIN_SIDE, MAX_GAME_SIDE);
const coordinate = between(0, MAX_GAME_SIDE - 1);

export const raceSettingsSchema = v.object({
  width: side,
  height: side,
  mines: between(1, MAX_GAME_SIDE ** 2),
  grade: v.optional(v.picklist(GRADES)),
  rounds: v.optional(between(1, MAX_ROUNDS), 1),
  /** The race starts by itself when this many are seated. Without it, the host starts it. */
  seats: v.optional(between(MIN_SEATS, MAX_SEATS)),
});

export type RaceSettings = v.InferOutput<typeof raceSettingsSchema>;

/** Socket.IO's `auth`. A socket without a token can only watch. */
export const handshakeSchema = v.object({
  protocol: v.number(),
  token: v.optional(word),
  bot: v.optional(v.boolean(), false),
});

const moveSchema = v.object({
  game: word,
  /** Counts a game's moves from 1, refused ones too, so that none is lost or doubled. */
  seq: between(1, Number.MAX_SAFE_INTEGER),
  action: v.picklist(ACTIONS),
  x: coordinate,
  y: coordinate,
});

export type MoveRequest = v.InferOutput<typeof moveSchema>;

/** The socket's events. Each is sent with one value and an acknowledgement. */
export const socketRequests = {
  'race:create': raceSettingsSchema,
  'race:join': v.object({ code, watch: v.optional(v.boolean(), false) }),
  'race:start': v.object({ code }),
  'race:add-bot': v.object({ code, pace: v.picklist(BOT_PACES) }),
  'race:leave': v.object({ code }),
  'race:rematch': v.object({ code }),
  'ranked:start': v.object({ level: v.picklist(RANKED_LEVELS) }),
  'game:attach': v.object({ game: word }),
  'game:move': moveSchema,
  /** With `seq`, it is refused if the game has moves after that one. */
  'game:resign': v.object({ game: word, seq: v.optional(between(0, Number.MAX_SAFE_INTEGER)) }),
};

export type SocketEvent = keyof typeof socketRequests;
export type SentWith<E extends SocketEvent> = v.InferInput<(typeof socketRequests)[E]>;
export type ReceivedWith<E extends SocketEvent> = v.InferOutput<(typeof socketRequests)[E]>;

export const signUpSchema = v.object({ name: v.string(), joinKey: v.optional(v.string()) });
export const codeSchema = v.object({ code });
export const idSchema = v.object({ id: word });

export const rankingQuerySchema = v.object({
  bots: v.optional(
    v.pipe(
      v.picklist(['true', 'false']),
      v.transform((flag) => flag === 'true'),
    ),
    'false',
  ),
  page: v.optional(v.pipe(v.string(), v.transform(Number), between(1, MAX_LEADERBOARD_PAGE)), '1'),
});

export const leaderboardQuerySchema = v.object({
  ...rankingQuerySchema.entries,
  level: v.picklist(RANKED_LEVELS),
  by: v.optional(v.picklist(MEASURES), 'time'),
  period: v.optional(v.picklist(PERIODS), 'all'),
  /** For `daily`, which has a table for each UTC day and no periods. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
});

export type RankingQuery = v.InferOutput<typeof rankingQuerySchema>;
export type LeaderboardQuery = v.InferOutput<typeof leaderboardQuerySchema>;
