// Everything that a player is told about their own game is put together here, from the BoardView.
import { boardAfter, specOf, type GameRecord } from '@minesweeper/core';
import { MAX_UNANSWERED_MOVES, Refused, type GameSnapshot } from '@minesweeper/protocol';
import type { Database, GameRow } from '../database/tables.ts';
import type { HostedGame, LoggedMove } from './hosted-game.ts';

/** Another player's game is refused just as one that does not exist. */
export async function findOwnGame(db: Database, id: string, playerId: string): Promise<GameRow> {
  const row = await db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
  if (row?.player_id !== playerId) throw new Refused('no-game');
  return row;
}

export function snapshotOfLive(
  id: string,
  { game, deal }: HostedGame,
  moves: readonly LoggedMove[],
): GameSnapshot {
  const { view, rules, clicks, timeMs } = game;
  return {
    game: id,
    ...specOf(view),
    rules,
    start: deal.start && [...deal.start],
    rows: [...view.toPosition().rows],
    seq: moves.length,
    lastMoves: moves
      .slice(-MAX_UNANSWERED_MOVES)
      .flatMap(({ action, x, y }) => (action === 'stop' ? [] : { action, x, y })),
    clicks,
    timeMs,
  };
}

export function snapshotOfEnded({ id, state, record: text }: GameRow): GameSnapshot {
  if (!text || state === 'playing') throw new Refused('no-game');
  const record = JSON.parse(text) as GameRecord;
  const { rules, clicks, timeMs } = record;
  const { view, exploded } = boardAfter(record);
  return {
    game: id,
    ...specOf(view),
    rules,
    start: record.start ? [...record.start] : undefined,
    rows: [...view.toPosition().rows],
    seq: 0,
    lastMoves: [],
    clicks,
    timeMs,
    end: { state, timeMs, exploded: exploded.map(({ x, y }) => [x, y]) },
  };
}
