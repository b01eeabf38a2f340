import type { GameRecord } from '@minesweeper/core';
import { insightsOf, type Insights } from './insights.ts';
import { emptyTally, gamesIn, TALLY_VERSION, type Tally } from './tally.ts';

/** The Store drops documents of a `cache:` kind whenever a game is deleted or changes hands. */
const CACHE_KIND = 'cache:insights';
const BATCH_GAMES = 25;
const BATCHES_PER_SAVE = 8;

interface Document {
  readonly player: string;
  readonly kind: string;
  readonly key: string;
  readonly updatedAt: number;
  readonly value: unknown;
}

/** The part of a Store that the insights use. */
export interface InsightsStore {
  games(
    filter: { player?: string },
    after?: number,
  ): AsyncIterable<{ readonly position: number; readonly record: GameRecord }>;
  entries(query: { player?: string; limit: number }): Promise<{ readonly total: number }>;
  document(player: string, kind: string, key: string): Promise<Document | undefined>;
  putDocuments(documents: readonly Document[]): Promise<void>;
}

export interface GatherOptions {
  /** `addGames` itself, or a call that runs it in a worker. */
  readonly addGames: (tally: Tally, records: readonly GameRecord[]) => Tally | Promise<Tally>;
  /** Whose games. Without it, everyone's. */
  readonly player?: string;
  /** What was done before an abort is kept for the next time. */
  readonly signal?: AbortSignal;
  /** Called with the games done and the games in all, unless there are few to do. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** The tally of the games up to a position in the Store's order of arrival. */
interface Checkpoint {
  readonly after: number;
  readonly tally: Tally;
}

/** Works out the insights of the stored games. Only games that are new since the last time are read. */
export async function gatherInsights(
  store: InsightsStore,
  options: GatherOptions,
): Promise<Insights> {
  const { addGames, player, signal, onProgress } = options;
  signal?.throwIfAborted();
  const cache = new Cache(store, player);
  let { after, tally } = await cache.read();
  let total: number | undefined;
  let unsaved = 0;
  try {
    for await (const batch of inBatches(store.games({ player }, after))) {
      signal?.throwIfAborted();
      if (after === 0) await cache.write({ after, tally });
      if (onProgress && (total !== undefined || batch.records.length === BATCH_GAMES)) {
        total ??= (await store.entries({ player, limit: 1 })).total;
        onProgress(Math.min(total, gamesIn(tally.endings) + tally.leftOut), total);
      }
      tally = await addGames(tally, batch.records);
      after = batch.last;
      if (++unsaved < BATCHES_PER_SAVE) continue;
      await cache.update({ after, tally });
      unsaved = 0;
    }
  } catch (error) {
    // After any other failure the tally may hold half of a batch.
    if (signal?.aborted && unsaved > 0) await cache.update({ after, tally });
    throw error;
  }
  if (unsaved > 0) await cache.update({ after, tally });
  signal?.throwIfAborted();
  return insightsOf(tally);
}

async function* inBatches(
  games: ReturnType<InsightsStore['games']>,
): AsyncGenerator<{ records: GameRecord[]; last: number }> {
  let [records, last]: [GameRecord[], number] = [[], 0];
  for await (const { record, position } of games) {
    last = position;
    if (records.push(record) < BATCH_GAMES) continue;
    yield { records, last };
    records = [];
  }
  if (records.length > 0) yield { records, last };
}

class Cache {
  readonly #store: InsightsStore;
  readonly #player: string;
  readonly #key: string;

  constructor(store: InsightsStore, player: string | undefined) {
    this.#store = store;
    this.#player = player ?? '';
    this.#key = `${player === undefined ? 'everyone' : 'own'}:${TALLY_VERSION}`;
  }

  async read(): Promise<Checkpoint> {
    const value = (await this.#stored())?.value as Checkpoint | undefined;
    return value?.tally ? value : { after: 0, tally: emptyTally() };
  }

  /** Writes unless the Store has dropped the cache meanwhile, which makes this tally stale too. */
  async update(checkpoint: Checkpoint): Promise<void> {
    if (await this.#stored()) await this.write(checkpoint);
  }

  async write(value: Checkpoint): Promise<void> {
    const document = { player: this.#player, kind: CACHE_KIND, key: this.#key, value };
    // A full or read-only Store is no reason to withhold the insights. They are only slower next time.
    await this.#store.putDocuments([{ ...document, updatedAt: Date.now() }]).catch(() => undefined);
  }

  #stored(): Promise<Document | undefined> {
    return this.#store.document(this.#player, CACHE_KIND, this.#key);
  }
}
