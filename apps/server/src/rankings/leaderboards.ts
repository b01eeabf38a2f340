import {
  LEADERBOARD_PAGE_SIZE,
  MEASURES,
  type Leaderboard,
  type LeaderboardQuery,
  type RankedLevel,
} from '@minesweeper/protocol';
import { sql } from 'kysely';
import { dayOf, monthOf } from '../calendar.ts';
import { flag, type BestRow, type Database, type GameRow } from '../database/tables.ts';

export const WIN_COLUMNS = [
  'id',
  'player_id',
  'bot',
  'level',
  'day',
  'time_ms',
  'clicks',
  'ended_at',
] as const;

/** Enters a ranked win in each of its tables where it is the player's best. */
export async function addWin(
  db: Database,
  win: Pick<GameRow, (typeof WIN_COLUMNS)[number]>,
): Promise<void> {
  const { player_id, bot, level, day, time_ms, clicks, ended_at } = win;
  if (!player_id || !level || ended_at === null) return;
  const periods = day ? [day] : ['all', monthOf(ended_at), dayOf(ended_at)];
  const rows = periods.flatMap((period) =>
    MEASURES.map((measure): BestRow => {
      const [score, tiebreak] = measure === 'time' ? [time_ms, clicks] : [clicks, time_ms];
      return { player_id, level, period, measure, bot, score, tiebreak, ended_at, game_id: win.id };
    }),
  );
  await db
    .insertInto('bests')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'level', 'period', 'measure', 'bot'])
        .doUpdateSet((eb) => ({
          score: eb.ref('excluded.score'),
          tiebreak: eb.ref('excluded.tiebreak'),
          ended_at: eb.ref('excluded.ended_at'),
          game_id: eb.ref('excluded.game_id'),
        }))
        .where(sql<boolean>`(excluded.score, excluded.tiebreak) < (bests.score, bests.tiebreak)`),
    )
    .execute();
}

/** After a game is removed, the player's next best takes its places. */
export async function recountBests(
  db: Database,
  playerId: string,
  level: RankedLevel,
): Promise<void> {
  await db
    .deleteFrom('bests')
    .where('player_id', '=', playerId)
    .where('level', '=', level)
    .execute();
  const wins = await db
    .selectFrom('games')
    .select(WIN_COLUMNS)
    .where('player_id', '=', playerId)
    .where('level', '=', level)
    .where('ranks', '=', 1)
    .where('record', 'is not', null)
    .orderBy('ended_at')
    .execute();
  for (const win of wins) await addWin(db, win);
}

export async function leaderboard(db: Database, query: LeaderboardQuery): Promise<Leaderboard> {
  const { level, by, bots, page } = query;
  const skipped = (page - 1) * LEADERBOARD_PAGE_SIZE;
  const rows = await db
    .selectFrom('bests')
    .innerJoin('players', 'players.id', 'bests.player_id')
    .select(['name', 'score', 'tiebreak', 'ended_at', 'game_id'])
    .where('level', '=', level)
    .where('period', '=', periodKey(query))
    .where('measure', '=', by)
    .where('bot', '=', flag(bots))
    .orderBy('score')
    .orderBy('tiebreak')
    .orderBy('ended_at')
    .limit(LEADERBOARD_PAGE_SIZE + 1)
    .offset(skipped)
    .execute();
  const entries = rows.slice(0, LEADERBOARD_PAGE_SIZE).map((row, index) => ({
    place: skipped + index + 1,
    name: row.name,
    timeMs: by === 'time' ? row.score : row.tiebreak,
    clicks: by === 'time' ? row.tiebreak : row.score,
    date: new Date(row.ended_at).toISOString(),
    game: row.game_id,
  }));
  return { entries, more: rows.length > entries.length };
}

function periodKey({ level, period, day }: LeaderboardQuery): string {
  const now = Date.now();
  if (level === 'daily') return day ?? dayOf(now);
  return { all: 'all', month: monthOf(now), today: dayOf(now) }[period];
}
