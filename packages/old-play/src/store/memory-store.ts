import type { GameRecord } from '@minesweeper/core';
import { entryOf, type Entry } from '../scores/entry.ts';
import { summarize, type Summary } from '../scores/summary.ts';
import type { Save, Settings, Store } from './store.ts';

/** A Store that lasts as long as the process. */
export class MemoryStore implements Store {
  readonly #saves = new Map<string, Save>();
  readonly #history = new Map<string, GameRecord>();
  #settings: Settings = {};

  async save(record: Save): Promise<void> {
    this.#saves.delete(record.id);
    this.#saves.set(record.id, record);
  }

  async discard(id: string): Promise<void> {
    this.#saves.delete(id);
  }

  async newestSave(accept?: (record: GameRecord) => boolean): Promise<Save | undefined> {
    return [...this.#saves.values()].findLast(
      (save) => !this.#history.has(save.id) && (accept?.(save) ?? true),
    );
  }

  async add(records: readonly GameRecord[]): Promise<number> {
    const before = this.#history.size;
    for (const record of records)
      if (!this.#history.has(record.id)) this.#history.set(record.id, record);
    return this.#history.size - before;
  }

  async find(id: string): Promise<GameRecord | undefined> {
    return this.#history.get(id);
  }

  async *records(): AsyncIterable<GameRecord> {
    yield* this.#history.values();
  }

  async entries(): Promise<Entry[]> {
    return [...this.#history.values()].map(entryOf);
  }

  async summary(): Promise<Summary> {
    return summarize(await this.entries());
  }

  async settings(): Promise<Settings> {
    return this.#settings;
  }

  async saveSettings(changes: Settings): Promise<void> {
    this.#settings = { ...this.#settings, ...changes };
  }

  takeProblems(): string[] {
    return [];
  }
}
