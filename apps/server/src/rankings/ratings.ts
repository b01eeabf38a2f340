import { LEADERBOARD_PAGE_SIZE, type RankingQuery, type Ratings } from '@minesweeper/protocol';
import glicko2 from 'glicko2-lite';
import { flag, type Database, type RatingRow, type SeatRow } from '../database/tables.ts';

const NEWCOMER = { rating: 1500, deviation: 350, volatility: 0.06, races: 0 };

export interface Finisher {
  readonly seat: SeatRow;
  readonly place: number;
}

type Strength = Omit<RatingRow, 'player_id' | 'bot'>;

function strengthOf(known: readonly RatingRow[], { player_id, bot }: SeatRow): Strength {
  const stored = known.find((row) => row.player_id === player_id && row.bot === bot);
  const { rating, deviation, volatility, races } = stored ?? NEWCOMER;
  return { rating, deviation, volatility, races };
}

/** Before a player is deleted, so that whoever beats them in a race under way still gains by it. */
export async function keepRatingForRaces(trx: Database, playerId: string): Promise<void> {
  const known = await trx
    .selectFrom('ratings')
    .selectAll()
    .where('player_id', '=', playerId)
    .execute();
  const seats = await trx
    .selectFrom('seats')
    .innerJoin('races', 'races.code', 'seats.race_code')
    .selectAll('seats')
    .where('player_id', '=', playerId)
    .where('state', '=', 'running')
    .execute();
  for (const seat of seats) {
    const parting_rating = JSON.stringify(strengthOf(known, seat));
    await trx.updateTable('seats').set({ parting_rating }).where('id', '=', seat.id).execute();
  }
}

/**
 * Counts a race as one Glicko-2 period, with a game between each two of its players. People are
 * rated against people and bots against bots. Built-in bots have no part in it, and a player who was
 * deleted during the race counts only as an opponent.
 */
export async function rateRace(trx: Database, finishers: readonly Finisher[]): Promise<void> {
  const parted = finishers.flatMap(({ seat }) => (seat.parting_rating ? seat.id : []));
  if (parted.length > 0) {
    await trx
      .updateTable('seats')
      .set({ parting_rating: null })
      .where('id', 'in', parted)
      .execute();
  }
  const ids = finishers.flatMap(({ seat }) => seat.player_id ?? []);
  if (ids.length === 0) return;
  const known = await trx.selectFrom('ratings').selectAll().where('player_id', 'in', ids).execute();
  const field = finishers
    .flatMap(({ seat, place }) => {
      if (seat.player_id) return [{ seat, place, before: strengthOf(known, seat) }];
      if (!seat.parting_rating) return [];
      return [{ seat, place, before: JSON.parse(seat.parting_rating) as Strength }];
    })
    // Races that end together then lock rows in the same order, and cannot wait for each other.
    .sort((a, b) => ((a.seat.player_id ?? '') < (b.seat.player_id ?? '') ? -1 : 1));

  for (const { seat, place, before } of field) {
    const { id: seatId, player_id, bot } = seat;
    const games = field
      .filter((other) => other.seat !== seat && other.seat.bot === bot)
      .map((other): [number, number, number] => {
        const score = (1 + Math.sign(other.place - place)) / 2;
        return [other.before.rating, other.before.deviation, score];
      });
    if (!player_id || games.length === 0) continue;
    const { rating, rd, vol } = glicko2(before.rating, before.deviation, before.volatility, games);
    const after = { rating, deviation: rd, volatility: vol, races: before.races + 1 };
    await trx
      .insertInto('ratings')
      .values({ player_id, bot, ...after })
      .onConflict((conflict) => conflict.columns(['player_id', 'bot']).doUpdateSet(after))
      .execute();
    const shown = Math.round(rating);
    await trx
      .updateTable('seats')
      .set({ rating: shown, rating_change: shown - Math.round(before.rating) })
      .where('id', '=', seatId)
      .execute();
  }
}

export async function ratingTable(db: Database, { bots, page }: RankingQuery): Promise<Ratings> {
  const skipped = (page - 1) * LEADERBOARD_PAGE_SIZE;
  const rows = await db
    .selectFrom('ratings')
    .innerJoin('players', 'players.id', 'ratings.player_id')
    .select(['name', 'rating', 'races'])
    .where('bot', '=', flag(bots))
    .orderBy('rating', 'desc')
    .orderBy('player_id')
    .limit(LEADERBOARD_PAGE_SIZE + 1)
    .offset(skipped)
    .execute();
  const entries = rows.slice(0, LEADERBOARD_PAGE_SIZE).map(({ name, rating, races }, index) => {
    return { place: skipped + index + 1, name, rating: Math.round(rating), races };
  });
  return { entries, more: rows.length > entries.length };
}
