// IndexedDB takes a moment, in which a tab can be closed or reloaded. So each write of a game is
// first noted in localStorage, and the next tab to open completes any that it finds there.
import type { GameRecord } from '@minesweeper/core';
import { NewerRecordError, parseRecord } from '@minesweeper/formats/record';
import type { Problems } from '../problems.ts';
import { addGames, prepareGame, type PreparedGame } from '../tables/games.ts';
import { writeSave, type SaveWrite } from '../tables/saves.ts';
import { parseRow, type Database, type Tables } from '../tables/tables.ts';
import {
  attempt,
  getItem,
  keysStartingWith,
  removeItem,
  setItem,
  setItemAside,
} from './local-data.ts';

export interface PendingWrite {
  /** Tells this write from another tab's write of the same revision. */
  readonly token: string;
  /** Without it, `finished` is only added to the history. */
  readonly save?: SaveWrite;
  readonly finished?: GameRecord;
}

const SHELF = 'pending:';
const RECEIPTS_KEPT = 100;

/** Notes a write, and returns the function that removes the note once the database has answered. */
export function notePending(write: PendingWrite): () => void {
  // A write that is tried again replaces its note, so that a full database does not pile them up.
  const key =
    SHELF + (write.save ? `${write.save.key}:${write.save.revision}` : write.finished?.id);
  const note = JSON.stringify(write);
  // The database has more room, and may take the write all the same.
  attempt(() => setItem(key, note));
  return () => {
    if (getItem(key) === note) removeItem(key);
  };
}

/** Whether a tab that was just opening took this write for a closed tab's, and made it first. */
export async function wasCompleted(tables: Tables, token: string): Promise<boolean> {
  return (await receiptsIn(tables)).includes(token);
}

export async function completePending(database: Database, problems: Problems): Promise<void> {
  const notes = keysStartingWith(SHELF).flatMap((key) => readNote(key, problems) ?? []);
  notes.sort((a, b) => (a.write.save?.revision ?? 0) - (b.write.save?.revision ?? 0));
  for (const { key, write, game } of notes) {
    await database.write(async (tables) => {
      if (write.save) {
        if (!(await writeSave(tables, write.save, game))) return;
      } else if (!game || (await addGames(tables, [game])).length === 0) return;
      const receipts = [...(await receiptsIn(tables)), write.token].slice(-RECEIPTS_KEPT);
      await tables.state.put('receipts', JSON.stringify(receipts));
    });
    removeItem(key);
  }
}

function readNote(
  key: string,
  problems: Problems,
): { key: string; write: PendingWrite; game?: PreparedGame } | undefined {
  try {
    const note = getItem(key);
    if (note === undefined) return undefined;
    const write = JSON.parse(note) as PendingWrite;
    return { key, write, game: write.finished && prepareGame(parseRecord(write.finished)) };
  } catch (error) {
    if (!(error instanceof NewerRecordError)) setItemAside(key, problems);
    return undefined;
  }
}

async function receiptsIn(tables: Tables): Promise<string[]> {
  return parseRow<string[]>(await tables.state.get('receipts')) ?? [];
}
