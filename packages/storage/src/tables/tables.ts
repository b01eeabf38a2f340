// What a database must offer. Every rule of the Store is written once on top of this, so SQLite,
// IndexedDB and memory cannot differ in anything but how they keep rows.
import type { Entry, EntryPage, GameFilter, GameQuery, KnownPlayer } from '@minesweeper/scores';

/** The tables that map a text key to a JSON text. */
export const TEXT_TABLES = [
  'games',
  'saves',
  'documents',
  'settings',
  'summaries',
  'unknown',
  'damaged',
  'state',
] as const;
export type TextTableName = (typeof TEXT_TABLES)[number];

export type TextRow = readonly [key: string, text: string];

export interface KeyRange {
  /** Keys above this one. */
  readonly after?: string;
  /** Keys below this one. */
  readonly before?: string;
  readonly limit?: number;
}

export interface TextTable {
  get(key: string): Promise<string | undefined>;
  put(key: string, text: string): Promise<void>;
  delete(key: string): Promise<void>;
  /** In order of key. */
  list(range?: KeyRange): Promise<TextRow[]>;
}

export interface EntryRow {
  readonly position: number;
  readonly entry: Entry;
}

/** The figures of the games, which is what queries read. */
export interface EntryTable {
  get(id: string): Promise<Entry | undefined>;
  /** The first games that were stored with this fingerprint. */
  byFingerprint(fingerprint: string, limit: number): Promise<Entry[]>;
  /** A game that is there already keeps its position. */
  put(entry: Entry, fingerprint: string): Promise<void>;
  delete(id: string): Promise<void>;
  select(query: GameQuery): Promise<EntryPage>;
  /** The next games by date, after the given one. None means that there are no more. */
  byDate(filter: GameFilter, after: Entry | undefined, limit: number): Promise<Entry[]>;
  /** The next games by position, in the same way. */
  byPosition(filter: GameFilter, after: number, limit: number): Promise<EntryRow[]>;
  players(): Promise<KnownPlayer[]>;
}

export type Tables = Readonly<Record<TextTableName, TextTable>> & { readonly entries: EntryTable };

/** A job must await nothing but its tables, since IndexedDB ends a transaction that falls idle. */
export type Job<T> = (tables: Tables) => Promise<T>;

/** Both survive a crash of the program. Only a strict write waits until it would survive a power cut. */
export type Durability = 'strict' | 'relaxed';

/** Jobs run in the order in which they were asked for. One that fails rejects with a 'storage' error. */
export interface Database {
  read<T>(job: Job<T>): Promise<T>;
  /** All of the job is written or none, and no other window writes in between. */
  write<T>(job: Job<T>, durability?: Durability): Promise<T>;
}

export function textTables(
  tableOf: (name: TextTableName) => TextTable,
): Record<TextTableName, TextTable> {
  const tables = TEXT_TABLES.map((name) => [name, tableOf(name)]);
  return Object.fromEntries(tables) as Record<TextTableName, TextTable>;
}

/** The value of a row, or undefined if the row is missing or is not JSON. */
export function parseRow<T>(text: string | null | undefined): T | undefined {
  try {
    // An editor may have put a byte order mark in front, which counts as a space.
    return text ? (JSON.parse(text.trim()) as T) : undefined;
  } catch {
    return undefined;
  }
}
