import { Refused } from '@minesweeper/protocol';
import type { Database, RaceRow } from '../database/tables.ts';
import type { Services } from '../services.ts';
import { advanceRace } from './phases.ts';

/**
 * The one way to change a race, from any process. Raising the revision locks the race's row, so
 * changes take turns. Whatever follows from the edit, such as the end of a round, is committed with
 * it, and only then announced.
 */
export async function changeRace<T>(
  services: Services,
  code: string,
  edit: (trx: Database, race: RaceRow) => Promise<T>,
): Promise<T> {
  const result = await services.db.transaction().execute(async (trx) => {
    const race = await trx
      .updateTable('races')
      .set((eb) => ({ revision: eb('revision', '+', 1) }))
      .where('code', '=', code)
      .returningAll()
      .executeTakeFirst();
    if (!race) throw new Refused('no-race');
    const edited = await edit(trx, race);
    await advanceRace(trx, services.timings, code);
    return edited;
  });
  services.raceChanged(code);
  return result;
}
