import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/server';
import {
  Kysely,
  Migrator,
  PostgresDialect,
  SqliteDialect,
  type Dialect,
  type SqliteStatement,
} from 'kysely';
import Sqlite from 'libsql';
import BackgroundSqlite from 'libsql/promise';
import pg from 'pg';
import { MIGRATIONS } from './migrations.ts';
import type { Database, Tables } from './tables.ts';

const TIMEOUT_MS = 5000;
const MAX_PREPARED_STATEMENTS = 500;
const CHECKPOINT_EVERY_MS = 500;
/** The size of SQLite's log, in pages of 4 kB, at which a commit itself waits for the disk. */
const MAX_LOG_PAGES = 30_000;

/** A PostgreSQL URL, or else the folder of an SQLite file. */
export interface DatabasePlace {
  readonly database?: string;
  readonly data: string;
}

/** Opens the database, and brings its tables up to this version. */
export async function openDatabase({ database, data }: DatabasePlace): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: database ? postgres(database) : sqlite(data) });
    const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (error) throw error;
    return db;
  } catch (cause) {
    await db?.destroy();
    const reason = messageOf(cause) || String((cause as NodeJS.ErrnoException).code);
    const place = database ? withoutPassword(database) : data;
    const isNewer = reason.startsWith('corrupted migrations');
    const message = isNewer ? text.newerDatabase({ place }) : text.noDatabase({ place, reason });
    throw new MinesweeperError('storage', message, { cause });
  }
}

/** The part of a database's or Redis's URL that is fit for a log. */
export function withoutPassword(address: string): string {
  const { protocol, host, pathname } = new URL(address);
  return `${protocol}//${host}${pathname}`;
}

export function sqliteFile(folder: string): string {
  return join(folder, 'server.db');
}

function sqlite(folder: string): Dialect {
  // The file holds the mines of games under way, so it is for the operator's eyes only.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(sqliteFile(folder));
  file.exec(`pragma busy_timeout = ${TIMEOUT_MS}; pragma journal_mode = wal;
    pragma synchronous = normal; pragma foreign_keys = on;
    pragma wal_autocheckpoint = ${MAX_LOG_PAGES}`);
  const stopCheckpoints = checkpointInBackground(sqliteFile(folder));
  // Preparing a statement costs more than running it, and holds memory until a collection.
  const prepared = new Map<string, SqliteStatement>();
  const prepare = (query: string): SqliteStatement => {
    let statement = prepared.get(query);
    if (!statement) {
      if (prepared.size >= MAX_PREPARED_STATEMENTS) prepared.clear();
      // A transaction that reads first could not wait for an operator's command that writes.
      statement = file.prepare(query === 'begin' ? 'begin immediate' : query) as SqliteStatement;
      prepared.set(query, statement);
    }
    return statement;
  };
  const close = (): void => {
    stopCheckpoints();
    file.close();
  };
  return new SqliteDialect({ database: { prepare, close } });
}

/**
 * SQLite moves its log into the database during a commit, and waits for the disk meanwhile, which
 * would hold up every player's move. This does that work on another thread. Returns the way to stop.
 */
function checkpointInBackground(path: string): () => void {
  const file = new BackgroundSqlite(path, {});
  let latest: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    // One that fails leaves the work to the next, or to a commit, which reports the failure.
    latest ??= (file.exec('pragma wal_checkpoint(passive)') as Promise<unknown>)
      .catch(() => {})
      .finally(() => (latest = undefined));
  }, CHECKPOINT_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    void Promise.resolve(latest).then(() => file.close());
  };
}

function postgres(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: 2 * TIMEOUT_MS,
    keepAlive: true,
    // A process that hangs must not keep a race locked.
    idle_in_transaction_session_timeout: 2 * TIMEOUT_MS,
  });
  // A broken connection fails its query, which reports it. Unheard, the event would end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}
