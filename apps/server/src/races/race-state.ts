import { Refused, type RaceSettings } from '@minesweeper/protocol';
import type { Database, GameRow, RaceRow, SeatRow } from '../database/tables.ts';
import type { Timings } from '../timings.ts';

export type RaceGame = Pick<
  GameRow,
  'id' | 'round' | 'seat' | 'state' | 'cleared' | 'time_ms' | 'clicks' | 'script'
> & {
  /** The progress of the latest move, for a game that a client plays. */
  readonly progress: number | null;
};

/** All the rows of a race that hold no mines, apart from the bots' scripts. */
export interface RaceState {
  readonly race: RaceRow;
  readonly settings: RaceSettings;
  readonly seats: readonly SeatRow[];
  /** In the lobby of a rematch, the players whom it waits for. */
  readonly awaited: readonly SeatRow[];
  readonly games: readonly RaceGame[];
}

export function settingsOf(race: RaceRow): RaceSettings {
  return JSON.parse(race.settings) as RaceSettings;
}

export function loadSeats(db: Database, code: string): Promise<SeatRow[]> {
  return db.selectFrom('seats').selectAll().where('race_code', '=', code).orderBy('seat').execute();
}

/** The race's own row is read first, so nothing in the answer is older than its revision. */
export async function loadRace(db: Database, code: string): Promise<RaceState> {
  const race = await db.selectFrom('races').selectAll().where('code', '=', code).executeTakeFirst();
  if (!race) throw new Refused('no-race');
  const seats = await loadSeats(db, code);
  const games = race.round === 0 ? [] : await loadGames(db, race);
  const awaited = race.state === 'waiting' ? await loadAwaited(db, race, seats) : [];
  return { race, settings: settingsOf(race), seats, awaited, games };
}

function loadGames(db: Database, { code, round }: RaceRow): Promise<RaceGame[]> {
  return db
    .selectFrom('games')
    .select(['id', 'round', 'seat', 'state', 'cleared', 'time_ms', 'clicks', 'script'])
    .select((eb) =>
      eb
        .selectFrom('moves')
        .select('progress')
        .whereRef('game_id', '=', 'games.id')
        .orderBy('seq', 'desc')
        .limit(1)
        .as('progress'),
    )
    .where('race_code', '=', code)
    .where('round', '<=', round)
    .orderBy('round')
    .execute();
}

/** For a rematch: the players who are still at the race before it, and have no seat here yet. */
export async function loadAwaited(
  db: Database,
  { rematch_of }: RaceRow,
  seats: readonly SeatRow[],
): Promise<SeatRow[]> {
  const before = rematch_of ? await loadSeats(db, rematch_of) : [];
  return before.filter(
    ({ player_id, presence, present_until }) =>
      presence === 'here' &&
      (present_until ?? 0) > Date.now() &&
      seats.every((seat) => seat.player_id !== player_id),
  );
}

/**
 * The host is whoever of those present sat down first, so a race never depends on one player. A
 * program leaves that to people, unless it opened the race. Players keep their seats' numbers in a
 * rematch, so it has the same host, and none until that player has joined it or gone.
 */
export function hostOf({
  seats,
  awaited,
}: Pick<RaceState, 'seats' | 'awaited'>): SeatRow | undefined {
  const present = [...seats, ...awaited]
    .filter(({ player_id, presence }) => player_id && presence === 'here')
    .sort((a, b) => a.seat - b.seat);
  const host = present.find(({ bot, seat }) => !bot || seat === 0) ?? present[0];
  return seats.includes(host) ? host : undefined;
}

/** When the latest round ends at the latest, given the times of its wins. */
export function roundDeadline(
  { race, settings }: RaceState,
  winTimesMs: readonly number[],
  { roundMs, roundMsPerCell, graceMs }: Timings,
): number {
  const longest = Math.max(roundMs, roundMsPerCell * settings.width * settings.height);
  const first = Math.min(...winTimesMs);
  return (race.starts_at ?? 0) + Math.min(longest, first + Math.max(graceMs, first));
}

/** The times that set the limit. A program can win at once, which must not cut people's round short. */
export function winTimesOf(
  { race, settings, seats, games }: RaceState,
  timings: Timings,
): number[] {
  const hasPeople = seats.some(({ bot }) => !bot);
  const least = hasPeople ? timings.botWinMsPerCell * settings.width * settings.height : 0;
  // A built-in bot keeps to a person's pace already.
  const programs = seats.filter(({ bot, pace }) => bot && !pace);
  return games
    .filter(({ round, state }) => round === race.round && state === 'won')
    .map(({ seat, time_ms }) =>
      programs.some((program) => program.seat === seat) ? Math.max(time_ms, least) : time_ms,
    );
}
