import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/storage';
import type { Database, Durability, Job } from '../tables/tables.ts';
import { Connection, type Driver } from './connection.ts';
import { explain, failureOf } from './failures.ts';
import { MIGRATIONS } from './schema.ts';
import { sqliteTables } from './sqlite-tables.ts';

/**
 * The jobs of every database in this process take turns. SQLite waits for a lock by blocking the
 * thread, so a job that waited for another in the same process would wait for ever.
 */
let queue: Promise<unknown> = Promise.resolve();

/** A database in one file, which is made when there is first something to write. */
export class SqliteDatabase implements Database {
  readonly #driver: Driver;
  readonly #file: string;
  #connection: Connection | undefined;
  /** Once damage has been seen, nothing more is written to the file. */
  #damage: MinesweeperError | undefined;

  constructor(driver: Driver, file: string) {
    this.#driver = driver;
    this.#file = file;
  }

  read<T>(job: Job<T>): Promise<T> {
    return this.#inTurn(async () => {
      const temporary = this.#connection ? undefined : this.#connectToRead();
      try {
        return await this.#transact(temporary ?? this.#connect(), 'DEFERRED', job);
      } finally {
        temporary?.close();
      }
    });
  }

  write<T>(job: Job<T>, durability: Durability = 'strict'): Promise<T> {
    return this.#inTurn(async () => {
      if (this.#damage) throw this.#damage;
      const connection = this.#connect();
      // A large cache keeps the indexes at hand during an import, but only slows a single scan.
      connection.exec('PRAGMA cache_size = -32000');
      const result = await this.#transact(connection, 'IMMEDIATE', job);
      if (durability === 'strict') checkpoint(connection, 'PASSIVE');
      return result;
    });
  }

  /** Leaves everything in the one file, so that a copy of it is a whole backup. */
  close(): Promise<void> {
    return this.#inTurn(async () => {
      const connection = this.#connection;
      this.#connection = undefined;
      connection?.exec('PRAGMA busy_timeout = 0');
      if (connection && !this.#damage) checkpoint(connection, 'TRUNCATE');
      connection?.close();
    });
  }

  async #transact<T>(
    connection: Connection,
    kind: 'DEFERRED' | 'IMMEDIATE',
    job: Job<T>,
  ): Promise<T> {
    connection.exec(`BEGIN ${kind}`);
    try {
      // Checked every time, since a newer version may have upgraded the file while this one ran.
      this.#versionOf(connection);
      const result = await job(sqliteTables(connection));
      // A read has its answer, whatever becomes of an index that it made on the way.
      if (kind === 'IMMEDIATE') connection.exec('COMMIT');
      else execIfPossible(connection, 'COMMIT');
      return result;
    } finally {
      connection.rollBack();
    }
  }

  #connect(): Connection {
    if (this.#connection) return this.#connection;
    mkdirSync(dirname(this.#file), { recursive: true });
    // libsql does not say why it cannot make a file, and Node does.
    if (!existsSync(this.#file)) closeSync(openSync(this.#file, 'a'));
    const connection = new Connection(this.#driver, this.#file);
    try {
      if (this.#versionOf(connection) < MIGRATIONS.length) this.#migrate(connection);
      connection.exec('PRAGMA synchronous = NORMAL');
    } catch (error) {
      connection.close();
      throw error;
    }
    return (this.#connection = connection);
  }

  /** A connection for one read where there can be no lasting one, and otherwise undefined. */
  #connectToRead(): Connection | undefined {
    const hasContent = (file: string): boolean =>
      Boolean(statSync(file, { throwIfNoEntry: false })?.size);
    if (!hasContent(this.#file)) return this.#emptyDatabase();
    try {
      this.#connect();
      return undefined;
    } catch (error) {
      if (error instanceof MinesweeperError || failureOf(error) === 'damaged') throw error;
    }
    // Sharing a database takes a file of shared memory, which a full or read-only disk cannot hold.
    // Without it, SQLite reads the log only under an exclusive lock, and an immutable file has none.
    const url = pathToFileURL(this.#file).href;
    const hasLog = hasContent(`${this.#file}-wal`);
    const connection = new Connection(this.#driver, hasLog ? url : `${url}?immutable=1`);
    if (hasLog) connection.exec('PRAGMA locking_mode = EXCLUSIVE');
    if (this.#versionOf(connection) > 0) return connection;
    connection.close();
    return this.#emptyDatabase();
  }

  #emptyDatabase(): Connection {
    const connection = new Connection(this.#driver, ':memory:');
    MIGRATIONS.forEach((step) => connection.exec(step));
    return connection;
  }

  #migrate(connection: Connection): void {
    useWriteAheadLog(connection);
    connection.exec('BEGIN IMMEDIATE');
    try {
      // Another process may have run the steps while this one waited for the lock.
      MIGRATIONS.slice(this.#versionOf(connection)).forEach((step) => connection.exec(step));
      connection.exec(`PRAGMA user_version = ${MIGRATIONS.length}; COMMIT`);
    } finally {
      connection.rollBack();
    }
  }

  #versionOf(connection: Connection): number {
    const [version] = connection.one<[number]>('PRAGMA user_version') ?? [0];
    if (version <= MIGRATIONS.length) return version;
    throw new MinesweeperError('storage', text.newerDatabase({ file: this.#file }));
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    // The pause lets input and signals through during long work, and lets libsql free its rows.
    const result = queue.then(() => nextTurn()).then(task);
    queue = result.catch(() => undefined);
    return result.catch((cause: unknown) => {
      if (cause instanceof MinesweeperError) throw cause;
      const error = new MinesweeperError('storage', explain(cause, this.#file), { cause });
      if (failureOf(cause) === 'damaged') this.#damage = error;
      throw error;
    });
  }
}

/** When two processes ask for this at once, SQLite refuses one of them without waiting. */
function useWriteAheadLog(connection: Connection): void {
  for (let triesLeft = 100; ; triesLeft--) {
    try {
      return connection.exec('PRAGMA journal_mode = WAL');
    } catch (error) {
      if (triesLeft === 0 || failureOf(error) !== 'busy') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}

/**
 * Flushes the log and copies it into the file. If that fails, the writes themselves have still
 * succeeded, and stay in the log until the disk has room.
 */
function checkpoint(connection: Connection, mode: 'PASSIVE' | 'TRUNCATE'): void {
  execIfPossible(connection, `PRAGMA wal_checkpoint(${mode})`);
}

function execIfPossible(connection: Connection, sql: string): void {
  try {
    connection.exec(sql);
  } catch {
    // Each caller says why it can do without.
  }
}
