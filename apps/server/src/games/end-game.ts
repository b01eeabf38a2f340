import {
  bbbv,
  gridOf,
  isOneClickBoard,
  shareCleared,
  specOf,
  totalClicks,
  type Game,
  type GameRecord,
} from '@minesweeper/core';
import { endOfDay } from '../calendar.ts';
import { flag, type Database, type GameRow } from '../database/tables.ts';
import { addWin, WIN_COLUMNS } from '../rankings/leaderboards.ts';
import type { Timings } from '../timings.ts';
import { HostedGame, loadMoves } from './hosted-game.ts';

/** Stores a game as it stands, unless another process has. Call it within a transaction. */
export async function storeEnd(
  trx: Database,
  timings: Timings,
  row: GameRow,
  game: Game,
): Promise<void> {
  const now = Date.now();
  // A board that others play too counts at home, but stays out of the best times there.
  const origin = row.race_code || row.day ? 'online' : 'random';
  const record: GameRecord = { ...game.record(), origin, date: new Date(now).toISOString() };
  const ranks = row.level !== null && earnsPlace(record);
  const ended = await trx
    .updateTable('games')
    .set({
      state: record.outcome === 'unfinished' ? 'stopped' : record.outcome,
      cleared: shareCleared(game.view),
      time_ms: record.timeMs,
      clicks: totalClicks(record.clicks),
      ranks: flag(ranks),
      ended_at: now,
      public_at: row.race_code ? null : row.day ? endOfDay(row.day) : 0,
      due_at: now + timings.keepMovesMs,
      deal: null,
      script: null,
      record: JSON.stringify(record),
    })
    .where('id', '=', row.id)
    .where('state', '=', 'playing')
    .returning(WIN_COLUMNS)
    .executeTakeFirst();
  if (ended && ranks) await addWin(trx, ended);
}

function earnsPlace(record: GameRecord): boolean {
  if (record.outcome !== 'won') return false;
  return !isOneClickBoard({
    spec: specOf(record),
    rules: record.rules,
    bbbv: bbbv(gridOf(record)),
  });
}

/**
 * Ends a game that may be live in any process. The stop takes the place of the next move in the
 * log, so whoever holds the game can add nothing more. Call it within a transaction.
 */
export async function stopGame(
  trx: Database,
  timings: Timings,
  row: GameRow,
  at: number,
): Promise<void> {
  for (;;) {
    const moves = await loadMoves(trx, row.id);
    const stop = { action: 'stop', x: 0, y: 0, at, progress: 0 } as const;
    const stored = await trx
      .insertInto('moves')
      .values({ game_id: row.id, seq: moves.length + 1, ...stop })
      .onConflict((conflict) => conflict.doNothing())
      .returning('seq')
      .executeTakeFirst();
    if (!stored) continue;
    const hosted = await HostedGame.rebuild(row, moves);
    hosted.setClock(at);
    return storeEnd(trx, timings, row, hosted.game);
  }
}
