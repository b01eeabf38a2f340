import { LEADERBOARD_PAGE_SIZE, type RankingQuery, type Ratings } from '@minesweeper/protocol';
import glicko2 from 'glicko2-lite';
import { flag, type Database, type RatingRow, type SeatRow } from '../database/tables.ts';

const NEWCOMER = { rating: 1500, deviation: 350, volatility: 0.06, races: 0 };

export interface Finisher {
  readonly seat: SeatRow;
  readonly place: number;
}

/**
 * Counts a race as one Glicko-2 period, with a game between each two of its players. People are
 * rated against people and bots against bots. Built-in bots and deleted players have no part in it.
 */
export async function rateRace(trx: Database, finishers: readonly Finisher[]): Promise<void> {
  const ids = finishers.flatMap(({ seat }) => seat.player_id ?? []);
  if (ids.length < 2) return;
  const known = await trx.selectFrom('ratings').selectAll().where('player_id', 'in', ids).execute();
  const field = finishers
    .flatMap(({ seat: { id, player_id, bot }, place }) => {
      if (!player_id) return [];
      const stored = known.find((row) => row.player_id === player_id && row.bot === bot);
      const before: RatingRow = stored ?? { player_id, bot, ...NEWCOMER };
      return [{ seatId: id, place, before }];
    })
    // Races that end together then lock rows in the same order, and cannot wait for each other.
    .sort((a, b) => (a.before.player_id < b.before.player_id ? -1 : 1));

  for (const { seatId, place, before } of field) {
    const games = field
      .filter((other) => other.before !== before && other.before.bot === before.bot)
      .map((other): [number, number, number] => {
        const score = (1 + Math.sign(other.place - place)) / 2;
        return [other.before.rating, other.before.deviation, score];
      });
    if (games.length === 0) continue;
    const { rating, rd, vol } = glicko2(before.rating, before.deviation, before.volatility, games);
    const after = { rating, deviation: rd, volatility: vol, races: before.races + 1 };
    await trx
      .insertInto('ratings')
      .values({ ...before, ...after })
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
