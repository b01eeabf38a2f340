import {
  fitsFilter,
  selectEntries,
  type Entry,
  type GameFilter,
  type KnownPlayer,
} from '@minesweeper/scores';
import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import {
  TEXT_TABLES,
  textTables,
  type EntryRow,
  type EntryTable,
  type Tables,
  type TextTable,
  type TextTableName,
} from '../tables/tables.ts';

export type Schema = DBSchema &
  Record<TextTableName, { key: string; value: string }> & {
    entries: {
      key: number;
      value: { position?: number; entry: Entry; fingerprint: string };
      indexes: { id: string; fingerprint: string; date: IDBValidKey; playerDate: IDBValidKey };
    };
    /** How many games each player has. IndexedDB can only count by visiting every row. */
    players: { key: string; value: KnownPlayer };
  };

export const STORES = [...TEXT_TABLES, 'entries', 'players'] as const;

export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Version 1 had `games` and `damaged` as they still are. Its other two stores were derived. */
export function createStores(database: IDBPDatabase): void {
  const names = database.objectStoreNames;
  for (const name of ['entries', 'summary'])
    if (names.contains(name)) database.deleteObjectStore(name);
  for (const name of TEXT_TABLES) if (!names.contains(name)) database.createObjectStore(name);
  database.createObjectStore('players', { keyPath: 'name' });
  const entries = database.createObjectStore('entries', {
    keyPath: 'position',
    autoIncrement: true,
  });
  entries.createIndex('id', 'entry.id', { unique: true });
  entries.createIndex('fingerprint', 'fingerprint');
  entries.createIndex('date', ['entry.at', 'entry.id']);
  entries.createIndex('playerDate', ['entry.player', 'entry.at', 'entry.id']);
}

export function indexedTables(transaction: Transaction): Tables {
  return {
    ...textTables((name) => textTable(transaction, name)),
    entries: entryTable(transaction),
  };
}

function textTable(transaction: Transaction, name: TextTableName): TextTable {
  const store = transaction.objectStore(name);
  return {
    get: (key) => store.get(key),
    put: async (key, text) => void (await store.put(text, key)),
    delete: (key) => store.delete(key),
    async list({ after, before, limit } = {}) {
      // Every number sorts below every text, and every array above.
      const range = IDBKeyRange.bound(after ?? 0, before ?? [], true, true);
      const [keys, texts] = await Promise.all([
        store.getAllKeys(range, limit),
        store.getAll(range, limit),
      ]);
      return keys.map((key, i) => [key, texts[i]]);
    },
  };
}

function entryTable(transaction: Transaction): EntryTable {
  const store = transaction.objectStore('entries');
  const players = transaction.objectStore('players');

  async function count(name: string, change: number): Promise<void> {
    const games = ((await players.get(name))?.games ?? 0) + change;
    await (games > 0 ? players.put({ name, games }) : players.delete(name));
  }

  return {
    get: async (id) => (await store.index('id').get(id))?.entry,
    byFingerprint: async (fingerprint, limit) =>
      (await store.index('fingerprint').getAll(fingerprint, limit)).map(({ entry }) => entry),
    async put(entry, fingerprint) {
      const before = await store.index('id').get(entry.id);
      if (before) await count(before.entry.player, -1);
      await Promise.all([store.put({ ...before, entry, fingerprint }), count(entry.player, 1)]);
    },
    async delete(id) {
      const before = await store.index('id').get(id);
      if (before?.position === undefined) return;
      await Promise.all([store.delete(before.position), count(before.entry.player, -1)]);
    },
    async select(query) {
      const {
        sort = 'date',
        descending,
        offset = 0,
        limit,
        player,
        board,
        outcome,
        noFlag,
        from,
        before,
      } = query;
      if (
        sort !== 'date' ||
        [board, outcome, noFlag, from, before].some((one) => one !== undefined)
      ) {
        return selectEntries(
          (await store.getAll()).map(({ entry }) => entry),
          query,
        );
      }
      const entries: Entry[] = [];
      let cursor = await store
        .index(dateIndex(query))
        .openCursor(dateRange(query), descending ? 'prev' : 'next');
      if (cursor && offset > 0) cursor = await cursor.advance(Math.min(offset, 2 ** 31));
      for (; cursor && entries.length < limit; cursor = await cursor.continue())
        entries.push(cursor.value.entry);
      const counts = (await players.getAll()).filter(({ name }) => name === (player ?? name));
      return { entries, total: counts.reduce((sum, { games }) => sum + games, 0) };
    },
    async byDate(filter, after, limit) {
      for (let last = after; ;) {
        const rows = await store.index(dateIndex(filter)).getAll(dateRange(filter, last), limit);
        const fitting = rows.map(({ entry }) => entry).filter((entry) => fitsFilter(entry, filter));
        if (rows.length === 0 || fitting.length > 0) return fitting;
        last = rows.at(-1)?.entry;
      }
    },
    async byPosition(filter, after, limit) {
      for (let last = after; ;) {
        const rows = (await store.getAll(IDBKeyRange.lowerBound(last, true), limit)) as EntryRow[];
        const fitting = rows.filter(({ entry }) => fitsFilter(entry, filter));
        if (rows.length === 0 || fitting.length > 0) return fitting;
        last = rows[rows.length - 1].position;
      }
    },
    players: () => players.getAll(),
  };
}

function dateIndex({ player }: GameFilter): 'date' | 'playerDate' {
  return player === undefined ? 'date' : 'playerDate';
}

function dateRange({ player }: GameFilter, after?: Entry): IDBKeyRange {
  const start = player === undefined ? [] : [player];
  const lower = after ? [...start, after.at, after.id] : start;
  return IDBKeyRange.bound(lower, [...start, []], true, true);
}
