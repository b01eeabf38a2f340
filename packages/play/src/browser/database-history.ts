import type { GameRecord } from '@minesweeper/core';
import { entryOf, type Entry } from '../scores/entry.ts';
import { extended, summarize, type Summary } from '../scores/summary.ts';
import { loadGameReader, type GameReader } from '../store/documents.ts';
import { seal, unseal } from '../store/seal.ts';
import { Database, type Transaction } from './database.ts';
import type { LocalData } from './local-data.ts';

const SUMMARY_KEY = 'all';

/** The history in IndexedDB. A game, its entry and the summary change in one transaction. */
export class DatabaseHistory {
  readonly #database = new Database();
  readonly #local: LocalData;
  #recovered = false;

  constructor(local: LocalData) {
    this.#local = local;
  }

  async add(records: readonly GameRecord[]): Promise<number> {
    const added = await this.#database.write((transaction) => addTo(transaction, records));
    const waiting = this.#waiting();
    for (const { id } of records) if (waiting.includes(id)) this.#local.remove(`finished:${id}`);
    return added;
  }

  async has(id: string): Promise<boolean> {
    await this.#recover();
    return (await this.#database.read((database) => database.count('games', id))) > 0;
  }

  async ids(): Promise<string[]> {
    await this.#recover();
    return this.#database.read((database) => database.getAllKeys('games'));
  }

  async find(id: string): Promise<GameRecord | undefined> {
    const text = await this.#database.read((database) => database.get('games', id));
    if (text === undefined) return undefined;
    const readGame = await loadGameReader();
    const game = readGame(text, id);
    if (typeof game === 'object') return game;
    return this.#database.write((transaction) => this.#read(transaction, readGame, id));
  }

  async entries(): Promise<Entry[]> {
    await this.#recover();
    const readGame = await loadGameReader();
    return this.#database.write((transaction) => this.#reconcile(transaction, readGame));
  }

  async summary(): Promise<Summary> {
    await this.#recover();
    const text = await this.#database.read((database) => database.get('summary', SUMMARY_KEY));
    return unseal<Summary>(text) ?? this.#rebuild(await loadGameReader());
  }

  #rebuild(readGame: GameReader): Promise<Summary> {
    return this.#database.write(async (transaction) => {
      const summary = summarize(await this.#reconcile(transaction, readGame));
      await transaction.objectStore('summary').put(seal(summary), SUMMARY_KEY);
      return summary;
    });
  }

  /** An entry for each game; one that is missing or damaged is made again from its record. */
  async #reconcile(transaction: Transaction, readGame: GameReader): Promise<Entry[]> {
    const stored = transaction.objectStore('entries');
    const sound = (await stored.getAll()).flatMap((text) => unseal<Entry>(text) ?? []);
    const known = new Map(sound.map((entry) => [entry.id, entry]));
    const ids = await transaction.objectStore('games').getAllKeys();
    for (const id of ids.filter((id) => !known.has(id))) {
      const record = await this.#read(transaction, readGame, id);
      if (!record) continue;
      known.set(id, entryOf(record));
      await stored.put(seal(known.get(id)), id);
    }
    return ids.flatMap((id) => known.get(id) ?? []);
  }

  /** Reports a game that cannot be used, and moves a damaged one out of the way. */
  async #read(
    transaction: Transaction,
    readGame: GameReader,
    id: string,
  ): Promise<GameRecord | undefined> {
    const text = await transaction.objectStore('games').get(id);
    if (text === undefined) return undefined;
    const game = readGame(text, id);
    if (typeof game === 'object') return game;
    let place = `games/${id}`;
    if (game === 'damaged') {
      const aside = `${Date.now()}:${id}`;
      await transaction.objectStore('damaged').put(text, aside);
      await transaction.objectStore('games').delete(id);
      await transaction.objectStore('entries').delete(id);
      await transaction.objectStore('summary').delete(SUMMARY_KEY);
      place = `damaged/${aside}`;
    }
    this.#local.problems.note(game, `this browser’s database (${place})`);
    return undefined;
  }

  /** Adds the games whose tab closed before the database had them. */
  async #recover(): Promise<void> {
    // Only once: a game that turns up later belongs to a live tab, which is adding it itself.
    if (this.#recovered) return;
    for (const id of this.#waiting()) {
      const record = await this.#local.read('finished', id);
      if (record) await this.add([record]);
    }
    this.#recovered = true;
  }

  #waiting(): string[] {
    try {
      return this.#local.ids('finished');
    } catch {
      // Where localStorage is denied, nothing was put there.
      return [];
    }
  }
}

async function addTo(transaction: Transaction, records: readonly GameRecord[]): Promise<number> {
  const games = transaction.objectStore('games');
  const entries: Entry[] = [];
  for (const record of records) {
    if ((await games.count(record.id)) > 0) continue;
    const entry = entryOf(record);
    entries.push(entry);
    await games.add(JSON.stringify(record), record.id);
    await transaction.objectStore('entries').put(seal(entry), record.id);
  }
  const summaries = transaction.objectStore('summary');
  const before = unseal<Summary>(await summaries.get(SUMMARY_KEY));
  const after = before && extended(before, entries);
  await (after ? summaries.put(seal(after), SUMMARY_KEY) : summaries.delete(SUMMARY_KEY));
  return entries.length;
}
