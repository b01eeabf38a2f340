import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';

/** All values are text, the same as the file Store writes. */
interface Schema extends DBSchema {
  /** Records, by id. */
  games: { key: string; value: string };
  /** Sealed entries, by id. */
  entries: { key: string; value: string };
  /** The sealed summary; absent while it has to be rebuilt. */
  summary: { key: string; value: string };
  damaged: { key: string; value: string };
}

const NAME = 'minesweeper';
const VERSION = 1;
const STORES = ['games', 'entries', 'summary', 'damaged'] as const;

export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** The connection to IndexedDB. It opens when needed, and again after it was lost. */
export class Database {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  async read<T>(job: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    return job(await this.#connect());
  }

  /** All of the job is written or none, and no other tab's job runs in between. */
  async write<T>(job: (transaction: Transaction) => Promise<T>): Promise<T> {
    const database = await this.#connect();
    const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const work = job(transaction).catch((error: unknown) => {
      try {
        transaction.abort();
      } catch {
        // A failed request has aborted it already.
      }
      throw error;
    });
    return (await Promise.all([work, transaction.done]))[0];
  }

  #connect(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.#connection = undefined);
    return (this.#connection ??= openDB<Schema>(NAME, VERSION, {
      upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
      // A newer version, in another tab, cannot upgrade the database until this one lets go.
      blocking: (_current, _wanted, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).catch((error: unknown) => {
      forget();
      throw error;
    }));
  }
}
