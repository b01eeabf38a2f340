// Brings in what version 1.0 stored. Each step is one transaction, so the tab can close at any point.
import { NewerRecordError, parseRecord } from '@minesweeper/formats/record';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/storage';
import type { Problems } from '../problems.ts';
import { addReleasedSaves, readReleasedSave } from '../released/documents.ts';
import { addGames, prepareGame, readGame, setGameAside } from '../tables/games.ts';
import { MemoryDatabase } from '../tables/memory-database.ts';
import { parseRow, type Database, type Tables } from '../tables/tables.ts';
import { attempt, getItem, keysStartingWith, removeItem, setItemAside } from './local-data.ts';

/** The id of the last record that has its entry. The row is there only until all of them have. */
const BOOKMARK = 'unindexedAfter';
const BATCH = 200;

export function markUnindexed(state: {
  put(text: string, key: string): Promise<unknown>;
}): Promise<unknown> {
  return state.put('', BOOKMARK);
}

/** A copy of the sound records of version 1.0, for when their database cannot be upgraded. */
export async function releasedGamesInMemory(texts: readonly string[]): Promise<Database> {
  const games = texts.flatMap(
    (json) => attempt(() => prepareGame(parseRecord(parseRow(json)))) ?? [],
  );
  const memory = new MemoryDatabase();
  await memory.write((tables) => addGames(tables, games));
  return memory;
}

/** The records stay where they are, and get their entries. */
export async function indexReleasedGames(
  database: Database,
  problems: Problems,
  onProgress?: (progress: Message) => void,
): Promise<void> {
  if ((await database.read(({ state }) => state.get(BOOKMARK))) === undefined) return;
  for (let done = 0; ;) {
    const count = await database.write((tables) => indexBatch(tables, problems), 'relaxed');
    if (count === 0) return;
    onProgress?.(text.upgradingBrowser({ done: (done += count) }));
  }
}

async function indexBatch(tables: Tables, problems: Problems): Promise<number> {
  const after = await tables.state.get(BOOKMARK);
  const rows = after === undefined ? [] : await tables.games.list({ after, limit: BATCH });
  for (const [id, json] of rows) {
    const record = readGame(json, id);
    if (typeof record === 'string') {
      problems.note(record, id);
      await setGameAside(tables, id);
    } else {
      await addGames(tables, [prepareGame(record)]);
      // Version 1.0 could hold a game twice: as it was played, and as a replay made from that.
      if (!(await tables.entries.get(id))) await tables.games.delete(id);
    }
  }
  const last = rows.at(-1);
  await (last ? tables.state.put(BOOKMARK, last[0]) : tables.state.delete(BOOKMARK));
  return rows.length;
}

/** The saves were in localStorage, with any finished game that the database had not yet taken. */
export async function moveReleasedItems(database: Database, problems: Problems): Promise<void> {
  const savedAtKey = (key: string): string => key.replace('save:', 'saved-at:');
  const savedAt = (key: string): number => Number(getItem(savedAtKey(key)) ?? 0);
  const moved: string[] = [];
  const readAll = <T>(keys: readonly string[], parse: (json: string) => T): T[] =>
    keys.flatMap((key) => {
      try {
        const json = getItem(key);
        const found = json === undefined ? [] : [parse(json)];
        moved.push(key, savedAtKey(key));
        return found;
      } catch (error) {
        if (error instanceof NewerRecordError)
          problems.note('newer', key.slice(key.indexOf(':') + 1));
        else setItemAside(key, problems);
        return [];
      }
    });

  const games = readAll(keysStartingWith('finished:'), (json) =>
    prepareGame(parseRecord(parseRow(json))),
  );
  const saves = readAll(
    keysStartingWith('save:').sort((a, b) => savedAt(a) - savedAt(b)),
    readReleasedSave,
  );
  if (moved.length === 0) return;
  await database.write(async (tables) => {
    await addGames(tables, games);
    await addReleasedSaves(tables, saves);
  });
  moved.forEach(removeItem);
}
