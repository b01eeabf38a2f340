import { messageOf, MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/storage';
import { openDB, type IDBPDatabase } from 'idb';
import type { Database, Durability, Job } from '../tables/tables.ts';
import {
  createStores,
  indexedTables,
  STORES,
  type Schema,
  type Transaction,
} from './indexed-tables.ts';

const NAME = 'minesweeper';
const VERSION = 2;

/** Runs once for each connection, before any other job. */
type Preparation = (database: Database) => Promise<void>;

/** The connection to IndexedDB. It opens when needed, and again after it was lost. */
export class IndexedDatabase implements Database {
  readonly #prepare: Preparation;
  #connection: Promise<Database> | undefined;

  constructor(prepare: Preparation) {
    this.#prepare = prepare;
  }

  read<T>(job: Job<T>): Promise<T> {
    return this.#connect().then((database) => database.read(job));
  }

  write<T>(job: Job<T>, durability?: Durability): Promise<T> {
    return this.#connect().then((database) => database.write(job, durability));
  }

  #connect(): Promise<Database> {
    return (this.#connection ??= this.#open().catch((error: unknown) => {
      this.#connection = undefined;
      throw storageError(error);
    }));
  }

  async #open(): Promise<Database> {
    const connection = await openDB<Schema>(NAME, VERSION, {
      upgrade(database, oldVersion, _, transaction) {
        // A failed upgrade is reported by the request to open.
        transaction.done.catch(() => undefined);
        createStores(database as unknown as IDBPDatabase);
        if (oldVersion === 1) void transaction.objectStore('state').put('', 'unindexedAfter');
      },
      // A newer version, in another tab, cannot upgrade the database until this one lets go.
      blocking: () => {
        connection.close();
        this.#connection = undefined;
      },
      terminated: () => (this.#connection = undefined),
    });
    const database: Database = {
      read: (job) => transact(connection, 'readonly', job),
      write: (job, durability = 'strict') => transact(connection, 'readwrite', job, durability),
    };
    await this.#prepare(database);
    return database;
  }
}

async function transact<T>(
  connection: IDBPDatabase<Schema>,
  mode: 'readonly' | 'readwrite',
  job: Job<T>,
  durability?: Durability,
): Promise<T> {
  let transaction: Transaction | undefined;
  try {
    transaction = connection.transaction(STORES, mode, { durability }) as Transaction;
    const [result] = await Promise.all([job(indexedTables(transaction)), transaction.done]);
    return result;
  } catch (error) {
    // When the browser ends a transaction, its requests say only that they were aborted.
    const cause = transaction?.error ?? error;
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    throw storageError(cause);
  }
}

export function storageError(cause: unknown): MinesweeperError {
  if (cause instanceof MinesweeperError) return cause;
  const { name } = cause as Error;
  if (name === 'VersionError') return new MinesweeperError('storage', text.newerData(), { cause });
  const isFull = name === 'QuotaExceededError';
  const reason = isFull ? text.browserFull() : text.browserRefuses({ cause: messageOf(cause) });
  return new MinesweeperError('storage', reason, { cause });
}
