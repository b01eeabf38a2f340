import type { GameRecord } from '@minesweeper/core';
import { entryOf, type Entry } from '../scores/entry.ts';
import { extended, summarize, type Summary } from '../scores/summary.ts';
import { loadGameReader, type GameReader } from '../store/game-reader.ts';
import { seal, unseal } from '../store/seal.ts';
import { Database, type Shelves } from './database.ts';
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
    const added = await this.#database.write((shelves) => addTo(shelves, records));
    const waiting = this.#waiting();
    for (const { id } of records) if (waiting.includes(id)) this.#local.remove(`finished:${id}`);
    return added;
  }

  async has(id: string): Promise<boolean> {
    await this.#recover();
    return this.#database.read(({ games }) => games.has(id));
  }

  async ids(): Promise<string[]> {
    await this.#recover();
    return this.#database.read(({ games }) => games.keys());
  }

  async find(id: string): Promise<GameRecord | undefined> {
    const text = await this.#database.read(({ games }) => games.get(id));
    if (text === undefined) return undefined;
    const readGame = await loadGameReader();
    const game = readGame(text, id);
    if (typeof game === 'object') return game;
    return this.#database.write((shelves) => this.#read(shelves, readGame, id));
  }

  async entries(): Promise<Entry[]> {
    await this.#recover();
    const readGame = await loadGameReader();
    return this.#database.write((shelves) => this.#reconcile(shelves, readGame));
  }

  async summary(): Promise<Summary> {
    await this.#recover();
    const text = await this.#database.read(({ summary }) => summary.get(SUMMARY_KEY));
    return unseal<Summary>(text) ?? this.#rebuild(await loadGameReader());
  }

  #rebuild(readGame: GameReader): Promise<Summary> {
    return this.#database.write(async (shelves) => {
      const summary = summarize(await this.#reconcile(shelves, readGame));
      await shelves.summary.put(SUMMARY_KEY, seal(summary));
      return summary;
    });
  }

  /** An entry for each game; one that is missing or damaged is made again from its record. */
  async #reconcile(shelves: Shelves, readGame: GameReader): Promise<Entry[]> {
    const stored = shelves.entries;
    const sound = (await stored.values()).flatMap((text) => unseal<Entry>(text) ?? []);
    const known = new Map(sound.map((entry) => [entry.id, entry]));
    const ids = await shelves.games.keys();
    for (const id of ids.filter((id) => !known.has(id))) {
      const record = await this.#read(shelves, readGame, id);
      if (!record) continue;
      known.set(id, entryOf(record));
      await stored.put(id, seal(known.get(id)));
    }
    return ids.flatMap((id) => known.get(id) ?? []);
  }

  /** Reports a game that cannot be used, and moves a damaged one out of the way. */
  async #read(shelves: Shelves, readGame: GameReader, id: string): Promise<GameRecord | undefined> {
    const text = await shelves.games.get(id);
    if (text === undefined) return undefined;
    const game = readGame(text, id);
    if (typeof game === 'object') return game;
    let place = `games/${id}`;
    if (game === 'damaged') {
      const aside = `${Date.now()}:${id}`;
      await shelves.damaged.put(aside, text);
      await shelves.games.delete(id);
      await shelves.entries.delete(id);
      await shelves.summary.delete(SUMMARY_KEY);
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

async function addTo(shelves: Shelves, records: readonly GameRecord[]): Promise<number> {
  const { games, summary } = shelves;
  const entries: Entry[] = [];
  for (const record of records) {
    if (await games.has(record.id)) continue;
    const entry = entryOf(record);
    entries.push(entry);
    await games.put(record.id, JSON.stringify(record));
    await shelves.entries.put(record.id, seal(entry));
  }
  const before = unseal<Summary>(await summary.get(SUMMARY_KEY));
  const after = before && extended(before, entries);
  await (after ? summary.put(SUMMARY_KEY, seal(after)) : summary.delete(SUMMARY_KEY));
  return entries.length;
}
