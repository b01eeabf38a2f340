import { isRefused } from '@minesweeper/protocol';
import { sql } from 'kysely';
import { stopGame } from './games/end-game.ts';
import { changeRace } from './races/change-race.ts';
import type { Services } from './services.ts';

const BATCH = 200;

/**
 * Does what is due although nobody has acted: time limits, expiry and clearing up. Every process
 * sweeps, and doing any of it twice is harmless, so none has to be in charge.
 */
export async function sweep(services: Services, report: (error: unknown) => void): Promise<void> {
  // One race that fails must not hold up the others.
  const skip = (error: unknown): void => {
    if (!isRefused(error, 'no-race')) report(error);
  };
  const { db, timings } = services;
  const now = Date.now();
  const races = await db
    .selectFrom('races')
    .select('code')
    .where('due_at', '<=', now)
    .unionAll(
      db
        .selectFrom('seats')
        .select('race_code as code')
        .where('presence', '=', sql.lit('here' as const))
        .where('present_until', '<=', now),
    )
    .limit(BATCH)
    .execute();
  for (const code of new Set(races.map((race) => race.code))) {
    await changeRace(services, code, () => Promise.resolve()).catch(skip);
  }

  const due = db.selectFrom('games').where('due_at', '<=', now).limit(BATCH);
  const games = await due.select(['id', 'state']).execute();
  if (games.length === 0) return;
  for (const game of await due.selectAll().where('state', '=', 'playing').execute()) {
    const at = game.due_at ?? now;
    await db
      .transaction()
      .execute((trx) => stopGame(trx, timings, game, at))
      .catch(skip);
  }
  const ended = games.filter(({ state }) => state !== 'playing').map(({ id }) => id);
  if (ended.length > 0) await clearUp(services, ended);
}

/** Deletes the moves of games that have a record now, and ranked games that nobody will look at. */
function clearUp({ db }: Services, ids: readonly string[]): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await trx.deleteFrom('moves').where('game_id', 'in', ids).execute();
    await trx
      .deleteFrom('games')
      .where('id', 'in', ids)
      .where('race_code', 'is', null)
      .where((eb) => eb.or([eb('player_id', 'is', null), eb.and({ state: 'stopped', cleared: 0 })]))
      .execute();
    await trx.updateTable('games').set({ due_at: null }).where('id', 'in', ids).execute();
  });
}
