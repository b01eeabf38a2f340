// The only two ways in which mines leave the server.
import type { GameRecord } from '@minesweeper/core';
import { writeRecord } from '@minesweeper/formats/record';
import { Refused } from '@minesweeper/protocol';
import type { Database, GameRow, PlayerRow } from '../database/tables.ts';

const HISTORY_HEADER = { format: 'minesweeper-history', version: 1 };
const HISTORY_BATCH = 200;

/** Whether nobody can gain by seeing the mines. Who cleared a daily board knows them already. */
function isShownTo(game: GameRow, readerId: string | undefined): boolean {
  if (game.public_at === null) return false;
  return game.public_at <= Date.now() || (game.state === 'won' && game.player_id === readerId);
}

function recordOf(text: string, player: string | undefined): GameRecord {
  return { ...(JSON.parse(text) as GameRecord), player };
}

export async function publishedRecord(
  db: Database,
  id: string,
  readerId?: string,
): Promise<GameRecord> {
  const game = await db
    .selectFrom('games')
    .leftJoin('players', 'players.id', 'games.player_id')
    .leftJoin('seats', (join) =>
      join.onRef('seats.race_code', '=', 'games.race_code').onRef('seats.seat', '=', 'games.seat'),
    )
    .selectAll('games')
    .select(['players.name as playerName', 'seats.name as seatName'])
    .where('games.id', '=', id)
    .executeTakeFirst();
  if (!game || (game.state !== 'playing' && !game.record)) throw new Refused('no-game');
  if (!game.record || !isShownTo(game, readerId)) throw new Refused('not-yet');
  return recordOf(game.record, game.playerName ?? game.seatName ?? undefined);
}

/** The lines of a history file that holds a player's games. */
export async function* historyLines(db: Database, player: PlayerRow): AsyncGenerator<string> {
  yield `${JSON.stringify(HISTORY_HEADER)}\n`;
  for (let after: string | undefined = ''; after !== undefined;) {
    const games: GameRow[] = await db
      .selectFrom('games')
      .selectAll()
      .where('player_id', '=', player.id)
      .where('id', '>', after)
      .orderBy('id')
      .limit(HISTORY_BATCH)
      .execute();
    for (const game of games) {
      const wasPlayed = game.cleared > 0 || game.state === 'lost';
      if (!game.record || !wasPlayed || !isShownTo(game, player.id)) continue;
      yield `${writeRecord(recordOf(game.record, player.name))}\n`;
    }
    after = games.at(-1)?.id;
  }
}
