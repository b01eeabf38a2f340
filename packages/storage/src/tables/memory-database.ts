import { MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { fitsFilter, inOrderPlayed, selectEntries, type Entry } from '@minesweeper/scores';
import {
  textTables,
  type Database,
  type EntryRow,
  type EntryTable,
  type Job,
  type Tables,
  type TextTable,
} from './tables.ts';

/** Nothing here can fail halfway through a job, so there is no rollback. */
export class MemoryDatabase implements Database {
  readonly #tables: Tables = { ...textTables(textTable), entries: entryTable() };
  #queue: Promise<unknown> = Promise.resolve();

  read<T>(job: Job<T>): Promise<T> {
    const result = this.#queue.then(() => job(this.#tables));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  write<T>(job: Job<T>): Promise<T> {
    return this.read(job);
  }
}

function textTable(): TextTable {
  const rows = new Map<string, string>();
  return {
    get: async (key) => rows.get(key),
    put: async (key, text) => void rows.set(key, text),
    delete: async (key) => void rows.delete(key),
    list: async ({ after, before, limit } = {}) =>
      [...rows]
        .filter(
          ([key]) => (after === undefined || key > after) && (before === undefined || key < before),
        )
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .slice(0, limit),
  };
}

function entryTable(): EntryTable {
  const rows = new Map<string, EntryRow & { readonly fingerprint: string }>();
  const idsByFingerprint = new Map<string, Set<string>>();
  let lastPosition = 0;
  const all = (): Entry[] => Array.from(rows.values(), ({ entry }) => entry);
  const forgetFingerprint = (id: string): void => {
    idsByFingerprint.get(rows.get(id)?.fingerprint ?? '')?.delete(id);
  };
  return {
    get: async (id) => rows.get(id)?.entry,
    byFingerprint: async (fingerprint, limit) =>
      [...(idsByFingerprint.get(fingerprint) ?? [])]
        .slice(0, limit)
        .flatMap((id) => rows.get(id)?.entry ?? []),
    async put(entry, fingerprint) {
      const { id } = entry;
      forgetFingerprint(id);
      rows.set(id, { position: rows.get(id)?.position ?? ++lastPosition, entry, fingerprint });
      idsByFingerprint.set(
        fingerprint,
        (idsByFingerprint.get(fingerprint) ?? new Set<string>()).add(id),
      );
    },
    async delete(id) {
      forgetFingerprint(id);
      rows.delete(id);
    },
    select: async (query) => selectEntries(all(), query),
    byDate: async (filter, after, limit) =>
      all()
        .filter((entry) => fitsFilter(entry, filter) && (!after || inOrderPlayed(entry, after) > 0))
        .sort(inOrderPlayed)
        .slice(0, limit),
    byPosition: async (filter, after, limit) =>
      [...rows.values()]
        .filter(({ position, entry }) => position > after && fitsFilter(entry, filter))
        .slice(0, limit),
    async players() {
      const counts = new Map<string, number>();
      for (const { player } of all()) counts.set(player, (counts.get(player) ?? 0) + 1);
      return Array.from(counts, ([name, games]) => ({ name, games }));
    },
  };
}

/** The same data, where nothing can be kept: every write is refused for this reason. */
export function readOnly(database: Database, reason: Message): Database {
  return {
    read: (job) => database.read(job),
    write: () => Promise.reject(new MinesweeperError('storage', reason)),
  };
}
