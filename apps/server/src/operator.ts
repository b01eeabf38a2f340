// What an operator does from a shell, whether or not the server is running.
import { existsSync } from 'node:fs';
import { MinesweeperError, printable } from '@minesweeper/core';
import * as text from '@minesweeper/messages/server';
import { sql } from 'kysely';
import { openDatabase, sqliteFile, type DatabasePlace } from './database/open-database.ts';
import type { Database } from './database/tables.ts';
import { nameKeys } from './players/name-keys.ts';
import { removeGame, removePlayer } from './players/removal.ts';
import { DEFAULT_TIMINGS } from './timings.ts';

/** Gives the name as the player wrote it. */
export function removePlayerNamed(place: DatabasePlace, name: string): Promise<string> {
  return withDatabase(place, async (db) => {
    const player = await db
      .selectFrom('players')
      .selectAll()
      .where('spelling', '=', nameKeys(name).spelling)
      .executeTakeFirst();
    if (!player) throw new MinesweeperError('server', text.noPlayer({ name: printable(name) }));
    // A running server sees the new revisions of the races by itself, within two seconds.
    await removePlayer({ db, timings: DEFAULT_TIMINGS, raceChanged: () => {} }, player.id);
    return player.name;
  });
}

export function removeGameWithId(place: DatabasePlace, id: string): Promise<void> {
  return withDatabase(place, async (db) => {
    if (await removeGame(db, id)) return;
    throw new MinesweeperError('server', text.noFinishedGame({ id: printable(id) }));
  });
}

/** Copies the SQLite database as it is at one moment, which copying its file would not. */
export async function backUp(place: DatabasePlace, file: string): Promise<void> {
  if (place.database) throw new MinesweeperError('bad-option', text.backUpPostgres());
  if (existsSync(file)) throw new MinesweeperError('bad-file', text.backupExists({ file }));
  await withDatabase(place, (db) => sql`vacuum into ${file}`.execute(db));
}

async function withDatabase<T>(
  place: DatabasePlace,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  // A mistyped folder would otherwise get a new, empty database.
  if (!place.database && !existsSync(sqliteFile(place.data))) {
    throw new MinesweeperError('bad-file', text.noData({ folder: place.data }));
  }
  const db = await openDatabase(place);
  return work(db).finally(() => db.destroy());
}
