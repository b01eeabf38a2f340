// A second name costs nothing, so the daily board is new only to the first who opens it on a device.
import type { Database, GameRow } from '../database/tables.ts';
import { hashOf } from '../players/secrets.ts';

/** It differs from day to day, so the stored games do not follow a device. */
export function deviceMark(day: string, device: string): string {
  return hashOf(`${day} ${device}`);
}

/** Whether this person could have seen the board in another game. Bots often share a machine. */
export async function wasPreviewed(
  db: Database,
  { id, device, bot }: Pick<GameRow, 'id' | 'device' | 'bot'>,
): Promise<boolean> {
  if (!device || bot) return false;
  const opened = await db
    .selectFrom('games')
    .select('id')
    .where('device', '=', device)
    .where('id', '!=', id)
    .where((eb) => {
      const moves = eb.selectFrom('moves').select('seq').whereRef('game_id', '=', 'games.id');
      return eb.or([eb('cleared', '>', 0), eb.exists(moves.where('progress', '>', 0))]);
    })
    .executeTakeFirst();
  return opened !== undefined;
}
