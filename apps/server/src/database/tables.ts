// The same tables serve SQLite and PostgreSQL, so ids are text, flags are 0 or 1, moments are epoch
// milliseconds, and anything nested is JSON text.
import type { Action } from '@minesweeper/core';
import type { BotPace, Measure, RaceView, RankedLevel, RoundResult } from '@minesweeper/protocol';
import type { Kysely } from 'kysely';

export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

export interface PlayerRow {
  id: string;
  name: string;
  /** Unique: the name apart from case, and apart from letters that look alike. */
  spelling: string;
  look: string;
  created_at: number;
}

export interface SecretRow {
  hash: string;
  player_id: string;
  kind: 'token' | 'transfer' | 'recovery';
  expires_at: number | null;
  /** When it was made or last used, to within an hour. */
  used_at: number;
}

export interface RatingRow {
  player_id: string;
  bot: Flag;
  rating: number;
  deviation: number;
  volatility: number;
  races: number;
}

export interface RaceRow {
  code: string;
  /** RaceSettings. */
  settings: string;
  state: RaceView['state'];
  round: number;
  /** When the latest round starts, or started. */
  starts_at: number | null;
  revision: number;
  next_seat: number;
  created_at: number;
  /** The next moment at which the race changes although nobody acts. */
  due_at: number | null;
  rematch: string | null;
  rematch_of: string | null;
}

/** The board of a round that has not begun. */
interface RoundRow {
  race_code: string;
  round: number;
  /** SolvedDeal. */
  board: string;
}

export interface SeatRow {
  /** `CODE:SEAT` */
  id: string;
  race_code: string;
  seat: number;
  /** Null for a built-in bot, and for a player who has been deleted. */
  player_id: string | null;
  name: string;
  bot: Flag;
  pace: BotPace | null;
  presence: 'here' | 'away' | 'left';
  /** While here, the process that holds the socket keeps this in the future. */
  present_until: number | null;
  rating: number | null;
  rating_change: number | null;
  /** The points for rounds that were not played because the opponents had left. */
  walkover_points: number;
  /** The Strength of a player who was deleted during the race, until the others have been rated. */
  parting_rating: string | null;
}

export interface GameRow {
  id: string;
  player_id: string | null;
  bot: Flag;
  /** A ranked game has a level, and a daily one also its UTC day. */
  level: RankedLevel | null;
  day: string | null;
  race_code: string | null;
  round: number | null;
  seat: number | null;
  /** In a race, when the clock starts. Otherwise it starts with the first open. */
  starts_at: number | null;
  /** Deal, until the game ends. */
  deal: string | null;
  /** A built-in bot's BotScript, until the game ends. */
  script: string | null;
  state: RoundResult['state'];
  cleared: number;
  time_ms: number;
  clicks: number;
  /** Whether it is a win that the leaderboards count. */
  ranks: Flag;
  ended_at: number | null;
  /** From when anybody may see the record. Null until that is known. */
  public_at: number | null;
  /** When a ranked game runs out of time, or when the moves of an ended game can be deleted. */
  due_at: number | null;
  /** The GameRecord without the player's name. Null before the end, and once it is removed. */
  record: string | null;
}

/**
 * One command of a game, or its being stopped. The key is the game and `seq`, so of two processes
 * that hold the same game only one can write each move, and the other learns that it is behind.
 */
export interface MoveRow {
  game_id: string;
  seq: number;
  action: Action | 'stop';
  x: number;
  y: number;
  at: number;
  /** The safe cells that are open after this move, in whole percent. */
  progress: number;
}

/** A player's best win in one table, so that a page of it never reads more than it shows. */
export interface BestRow {
  level: RankedLevel;
  /** `all`, a month (`2027-01`) or a day (`2027-01-31`). */
  period: string;
  measure: Measure;
  bot: Flag;
  player_id: string;
  /** The measure, and the other one, which breaks ties. */
  score: number;
  tiebreak: number;
  ended_at: number;
  game_id: string;
}

export interface Tables {
  players: PlayerRow;
  secrets: SecretRow;
  ratings: RatingRow;
  races: RaceRow;
  rounds: RoundRow;
  seats: SeatRow;
  games: GameRow;
  moves: MoveRow;
  bests: BestRow;
  daily_boards: { day: string; deal: string };
}

/** The database, or a transaction on it. SQLite has one connection: never mix the two. */
export type Database = Kysely<Tables>;
