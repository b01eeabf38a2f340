import type { Database } from '../database/tables.ts';
import { stopGame } from '../games/end-game.ts';
import { leaveRace } from '../races/lobby.ts';
import { recountBests } from '../rankings/leaderboards.ts';
import { keepRatingForRaces } from '../rankings/ratings.ts';
import type { Services } from '../services.ts';

/** Deletes a player with their games and places. Races that they ran keep a seat with no name. */
export async function removePlayer(services: Services, playerId: string): Promise<void> {
  const { db, timings } = services;
  const unfinished = await db
    .selectFrom('seats')
    .innerJoin('races', 'races.code', 'seats.race_code')
    .select('code')
    .where('player_id', '=', playerId)
    .where('state', '!=', 'over')
    .execute();
  for (const { code } of unfinished) await leaveRace(services, code, playerId);

  await db.transaction().execute(async (trx) => {
    const now = Date.now();
    const games = trx.selectFrom('games').selectAll().where('player_id', '=', playerId);
    for (const game of await games.where('state', '=', 'playing').execute()) {
      await stopGame(trx, timings, game, now);
    }
    await trx
      .updateTable('games')
      .set({ record: null, due_at: now + timings.keepMovesMs })
      .where('player_id', '=', playerId)
      .execute();
    await keepRatingForRaces(trx, playerId);
    await trx
      .updateTable('seats')
      .set({ name: '', presence: 'left' })
      .where('player_id', '=', playerId)
      .execute();
    await trx.deleteFrom('players').where('id', '=', playerId).execute();
  });
}

/** Takes a finished game off the leaderboards, and deletes its replay. False if there is none. */
export function removeGame(db: Database, id: string): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const game = await trx
      .updateTable('games')
      .set({ record: null })
      .where('id', '=', id)
      .where('record', 'is not', null)
      .returning(['player_id', 'level'])
      .executeTakeFirst();
    if (game?.player_id && game.level) await recountBests(trx, game.player_id, game.level);
    return game !== undefined;
  });
}
