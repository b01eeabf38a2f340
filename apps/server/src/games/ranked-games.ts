import { LEVELS, resolveRules } from '@minesweeper/core';
import { Refused, type RankedLevel } from '@minesweeper/protocol';
import { secretSeed, type Deal } from '../boards/deal.ts';
import { dayOf, endOfDay } from '../calendar.ts';
import { flag, type Database } from '../database/tables.ts';
import type { DealingServices } from '../services.ts';
import { newGameRow } from './new-game-row.ts';

/** A player, and whether their client says that a program makes the moves. */
export interface Entrant {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
}

/** Gives the id of the player's game under way at this level, or else of a new one. */
export async function startRankedGame(
  services: DealingServices,
  player: Entrant,
  level: RankedLevel,
): Promise<string> {
  const { db, timings } = services;
  const now = Date.now();
  const day = level === 'daily' ? dayOf(now) : null;
  if (day) await forgetUnseenDaily(db, player.id, day);
  const row = newGameRow({
    player_id: player.id,
    bot: flag(player.bot),
    level,
    day,
    deal: level === 'daily' ? await dailyDeal(services, dayOf(now)) : randomDeal(level),
    // The daily board's replays open at midnight, so no game of it may go on after that.
    due_at: day ? endOfDay(day) : now + timings.rankedGameMs,
  });
  // The unique indexes allow one game under way at a level, and one try at a daily board.
  await db
    .insertInto('games')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  // A game that was dealt earlier and never touched begins here and now, with all of its time.
  await db
    .updateTable('games')
    .set({ due_at: row.due_at })
    .where('day', 'is', null)
    .where('player_id', '=', player.id)
    .where('level', '=', level)
    .where('state', '=', 'playing')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('moves').select('seq').whereRef('game_id', '=', 'games.id'))),
    )
    .execute();
  const game = await db
    .selectFrom('games')
    .select('id')
    .where('player_id', '=', player.id)
    .where('level', '=', level)
    .where('state', '=', 'playing')
    .executeTakeFirst();
  if (!game) throw new Refused(day ? 'daily-played' : 'out-of-step');
  return game.id;
}

/** A daily game that was given up before its first open does not use up the day's try. */
async function forgetUnseenDaily(db: Database, playerId: string, day: string): Promise<void> {
  await db
    .updateTable('games')
    .set({ day: null, record: null })
    .where('player_id', '=', playerId)
    .where('day', '=', day)
    .where('state', '=', 'stopped')
    .where('cleared', '=', 0)
    .execute();
}

function randomDeal(level: Exclude<RankedLevel, 'daily'>): string {
  const spec = LEVELS[level];
  return JSON.stringify({ spec, rules: resolveRules(spec), source: secretSeed() } satisfies Deal);
}

/** Whichever process first needs a day's board deals it, and all others read that one. */
async function dailyDeal(services: DealingServices, day: string): Promise<string> {
  const { db } = services;
  const stored = db.selectFrom('daily_boards').select('deal').where('day', '=', day);
  const known = await stored.executeTakeFirst();
  if (known) return known.deal;
  const { deal } = await services.dealBoard({ spec: LEVELS.intermediate });
  await db
    .insertInto('daily_boards')
    .values({ day, deal: JSON.stringify(deal) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await stored.executeTakeFirstOrThrow()).deal;
}
