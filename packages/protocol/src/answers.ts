// What a server sends. The client parses everything through these, so that a server which is not
// what it claims to be can put no escape code on a terminal.
import {
  ACTIONS,
  FIRST_MOVES,
  GRADES,
  MAX_GAME_SIDE,
  printable,
  type Refusal,
} from '@minesweeper/core';
import * as v from 'valibot';
import { BOT_PACES, raceSettingsSchema, type SocketEvent } from './requests.ts';

const shownText = v.pipe(v.string(), v.transform(printable));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const side = v.pipe(count, v.maxValue(MAX_GAME_SIDE));
const cell = v.tuple([count, count]);
const date = v.pipe(v.string(), v.isoTimestamp());

/** `stopped` is a game that was given up, or that ran out of time. */
const ENDED_STATES = ['won', 'lost', 'stopped'] as const;

const roundResultSchema = v.object({
  round: count,
  game: id,
  state: v.picklist(['playing', ...ENDED_STATES]),
  cleared: share,
  timeMs: count,
  clicks: count,
});

const standingSchema = v.object({
  seat: count,
  /** Empty for a player who has been deleted. */
  name: shownText,
  /** From 1. Players who did equally well share a place. */
  place: count,
  /** One for each opponent beaten in each round. */
  points: count,
  /** Whether they cleared the board of every round so far. */
  won: v.boolean(),
  /** The mean over the rounds so far. `timeMs` and `clicks` are sums over finished games. */
  cleared: share,
  timeMs: count,
  clicks: count,
  bot: v.boolean(),
  /** Only a bot that the host added has a pace. */
  pace: v.optional(v.picklist(BOT_PACES)),
  presence: v.picklist(['here', 'away', 'left']),
  rating: v.optional(v.number()),
  ratingChange: v.optional(v.number()),
  rounds: v.array(roundResultSchema),
});

export const raceSchema = v.object({
  code: id,
  /** Grows with every change. Of two views of one race, a client keeps the higher. */
  revision: count,
  state: v.picklist(['waiting', 'running', 'over']),
  settings: raceSettingsSchema,
  /** The seat of the player who may start the race. */
  host: v.optional(count),
  /** From 1, and 0 in the lobby. */
  round: count,
  /** Durations, because the client's clock may be wrong. */
  startsInMs: v.optional(count),
  /** Present once somebody has won the round. */
  endsInMs: v.optional(count),
  /** The code of the rematch, once somebody has asked for one. */
  rematch: v.optional(id),
  standings: v.array(standingSchema),
});

export const progressSchema = v.object({
  code: id,
  round: count,
  cleared: v.array(v.tuple([count, share])),
});

export const expirySchema = v.object({ code: id });

const endSchema = v.object({
  state: v.picklist(ENDED_STATES),
  timeMs: count,
  exploded: v.array(cell),
});

const snapshotSchema = v.object({
  game: id,
  width: side,
  height: side,
  mines: count,
  rules: v.object({
    firstMove: v.picklist(FIRST_MOVES),
    cascade: v.boolean(),
    noGuess: v.optional(v.boolean()),
    grade: v.optional(v.picklist(GRADES)),
  }),
  start: v.optional(cell),
  /** What the player sees: `*` for a hidden cell, `F` for a flag, or the number. */
  rows: v.array(v.pipe(v.string(), v.regex(/^[0-8*F]+$/))),
  /** The number of the last move that the server has. */
  seq: count,
  /** The moves up to `seq`, as many as can be unanswered. They show whether another window moved. */
  lastMoves: v.array(v.object({ action: v.picklist(ACTIONS), x: count, y: count })),
  clicks: v.object({ left: count, right: count, double: count }),
  timeMs: count,
  end: v.optional(endSchema),
});

const MOVE_REFUSALS = [
  'game-over',
  'off-board',
  'flagged',
  'already-open',
  'not-flagged',
  'not-open',
  'flags-differ',
  'nothing-to-open',
] as const satisfies readonly Refusal[];

const moveAnswerSchema = v.object({
  /** The cells that this move opened, each as `[x, y, number]`. */
  opened: v.array(v.tuple([count, count, v.pipe(count, v.maxValue(8))])),
  /** Why the move changed nothing, which the player could also have seen for themselves. */
  refusal: v.optional(v.picklist(MOVE_REFUSALS)),
  end: v.optional(endSchema),
});

const nothing = v.object({});

export const socketAnswers = {
  'race:create': v.object({ code: id }),
  'race:join': v.object({ race: raceSchema, seat: v.optional(count) }),
  'race:start': nothing,
  'race:add-bot': nothing,
  'race:leave': nothing,
  'race:rematch': v.object({ code: id }),
  'ranked:start': v.object({ game: id }),
  'game:attach': snapshotSchema,
  'game:move': moveAnswerSchema,
  'game:resign': snapshotSchema,
} satisfies Record<SocketEvent, v.GenericSchema>;

export type AnswerTo<E extends SocketEvent> = v.InferOutput<(typeof socketAnswers)[E]>;

export const serverInfoSchema = v.object({
  protocol: count,
  needsJoinKey: v.boolean(),
  /** The address to put in links, where it differs from the one that a client may have used. */
  publicUrl: v.optional(v.pipe(shownText, v.url())),
});

export const playerSchema = v.object({ name: shownText });
export const accountSchema = v.object({ name: shownText, token: id });
export const issuedCodeSchema = v.object({ code: id, expiresInMs: v.optional(count) });

export const leaderboardSchema = v.object({
  entries: v.array(
    v.object({ place: count, name: shownText, timeMs: count, clicks: count, date, game: id }),
  ),
  /** Whether there is a next page. */
  more: v.boolean(),
});

export const ratingsSchema = v.object({
  entries: v.array(v.object({ place: count, name: shownText, rating: v.number(), races: count })),
  more: v.boolean(),
});

export type RoundResult = v.InferOutput<typeof roundResultSchema>;
export type RaceStanding = v.InferOutput<typeof standingSchema>;
export type RaceView = v.InferOutput<typeof raceSchema>;
export type RaceProgress = v.InferOutput<typeof progressSchema>;
export type GameEnd = v.InferOutput<typeof endSchema>;
export type GameSnapshot = v.InferOutput<typeof snapshotSchema>;
export type MoveAnswer = v.InferOutput<typeof moveAnswerSchema>;
export type ServerInfo = v.InferOutput<typeof serverInfoSchema>;
export type Account = v.InferOutput<typeof accountSchema>;
export type IssuedCode = v.InferOutput<typeof issuedCodeSchema>;
export type Leaderboard = v.InferOutput<typeof leaderboardSchema>;
export type Ratings = v.InferOutput<typeof ratingsSchema>;
