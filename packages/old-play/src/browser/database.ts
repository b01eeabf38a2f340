import { promisifyRequest as answerTo } from 'idb-keyval';

const NAME = 'minesweeper';
const VERSION = 1;
/** Records and sealed entries by id; the sealed summary, unless it has to be rebuilt; and the rest. */
const SHELVES = ['games', 'entries', 'summary', 'damaged'] as const;

/** One object store in a transaction. All values are text, the same as the file Store writes. */
interface Shelf {
  has(key: string): Promise<boolean>;
  get(key: string): Promise<string | undefined>;
  put(key: string, text: string): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  keys(): Promise<string[]>;
  values(): Promise<string[]>;
}

export type Shelves = Record<(typeof SHELVES)[number], Shelf>;

/** The connection to IndexedDB. It opens when needed, and again after it was lost. */
export class Database {
  #connection: Promise<IDBDatabase> | undefined;

  async read<T>(job: (shelves: Shelves) => Promise<T>): Promise<T> {
    return job(shelvesOf((await this.#connect()).transaction(SHELVES)));
  }

  /** All of the job is written or none, and no other tab's job runs in between. */
  async write<T>(job: (shelves: Shelves) => Promise<T>): Promise<T> {
    const database = await this.#connect();
    const transaction = database.transaction(SHELVES, 'readwrite', { durability: 'strict' });
    // Both fail together, and only the job's error names the cause.
    const [work, done] = await Promise.allSettled([
      job(shelvesOf(transaction)).catch((error: unknown) => {
        try {
          transaction.abort();
        } catch {
          // A failed request has aborted it already.
        }
        throw error;
      }),
      answerTo(transaction),
    ]);
    if (work.status === 'rejected') throw work.reason;
    if (done.status === 'rejected') throw done.reason;
    return work.value;
  }

  #connect(): Promise<IDBDatabase> {
    const forget = (): void => (this.#connection = undefined);
    return (this.#connection ??= open(forget).catch((error: unknown) => {
      forget();
      throw error;
    }));
  }
}

async function open(onLost: () => void): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => SHELVES.forEach((name) => request.result.createObjectStore(name));
  const database = await answerTo(request);
  // A newer version, in another tab, cannot upgrade the database until this one lets go.
  database.onversionchange = database.onclose = () => {
    database.close();
    onLost();
  };
  return database;
}

function shelvesOf(transaction: IDBTransaction): Shelves {
  const shelfOf = (store: IDBObjectStore): Shelf => ({
    has: async (key) => (await answerTo(store.count(key))) > 0,
    get: (key) => answerTo(store.get(key)),
    put: (key, text) => answerTo(store.put(text, key)),
    delete: (key) => answerTo(store.delete(key)),
    keys: () => answerTo(store.getAllKeys()) as Promise<string[]>,
    values: () => answerTo(store.getAll()),
  });
  const shelves = SHELVES.map((name) => [name, shelfOf(transaction.objectStore(name))]);
  return Object.fromEntries(shelves) as Shelves;
}
