import { messageOf, MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/storage';
import { openDB, type IDBPDatabase } from 'idb';
import { readOnly } from '../tables/memory-database.ts';
import type { Database, Durability, Job } from '../tables/tables.ts';
import {
  createStores,
  indexedTables,
  STORES,
  type Schema,
  type Transaction,
} from './indexed-tables.ts';
import { markUnindexed, releasedGamesInMemory } from './upgrade.ts';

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
    let upgrade: { readonly from: number; readonly transaction: { error: unknown } } | undefined;
    let connection: IDBPDatabase<Schema>;
    try {
      connection = await openDB<Schema>(NAME, VERSION, {
        upgrade(database, from, _, transaction) {
          upgrade = { from, transaction };
          // A failed upgrade is reported by the request to open.
          transaction.done.catch(() => undefined);
          createStores(database as unknown as IDBPDatabase);
          if (from === 1) markUnindexed(transaction.objectStore('state')).catch(() => undefined);
        },
        // A newer version, in another tab, cannot upgrade the database until this one lets go.
        blocking: () => {
          connection.close();
          this.#connection = undefined;
        },
        terminated: () => (this.#connection = undefined),
      });
    } catch (error) {
      const failure = storageError(upgrade?.transaction.error ?? error);
      if (upgrade?.from !== 1) throw failure;
      // With no room to upgrade, the player needs to export the history more than ever.
      const released = await openDB(NAME, 1);
      const texts = await released.getAll('games').finally(() => released.close());
      return readOnly(await releasedGamesInMemory(texts as string[]), failure.reason);
    }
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
