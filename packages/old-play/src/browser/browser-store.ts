import { messageOf, MinesweeperError, RECORD_VERSION, type GameRecord } from '@minesweeper/core';
import type { Entry } from '../scores/entry.ts';
import type { Summary } from '../scores/summary.ts';
import { isNewer, newerDataError, readSettings, writeSettings } from '../store/documents.ts';
import type { Save, Settings, Store } from '../store/store.ts';
import type { DatabaseHistory } from './database-history.ts';
import { LocalData } from './local-data.ts';

/** Saves and settings in localStorage; the history in IndexedDB, whose code loads on demand. */
export class BrowserStore implements Store {
  readonly #local = new LocalData();
  #history: DatabaseHistory | undefined;
  #savedAt = 0;

  save(record: Save): Promise<void> {
    return guarded(() => {
      const key = `save:${record.id}`;
      if (isNewer(this.#local.get(key), RECORD_VERSION)) throw newerDataError();
      this.#local.set(key, JSON.stringify(record));
      this.#savedAt = Math.max(Date.now(), this.#savedAt + 1);
      this.#local.set(`saved-at:${record.id}`, String(this.#savedAt));
    });
  }

  discard(id: string): Promise<void> {
    return guarded(() => {
      if (isNewer(this.#local.get(`save:${id}`), RECORD_VERSION)) return;
      this.#local.remove(`save:${id}`);
      this.#local.remove(`saved-at:${id}`);
    });
  }

  newestSave(accept?: (record: GameRecord) => boolean): Promise<Save | undefined> {
    const savedAt = (id: string): number => Number(this.#local.get(`saved-at:${id}`));
    return guarded(async () => {
      for (const id of this.#local.ids('save').sort((a, b) => savedAt(b) - savedAt(a))) {
        if (await this.#inHistory((history) => history.has(id))) await this.discard(id);
        const save = await this.#local.read('save', id);
        if (save && (accept?.(save) ?? true)) return save;
      }
      return undefined;
    });
  }

  /** A game just played waits in localStorage, as the tab may close before the database has it. */
  async add(records: readonly GameRecord[]): Promise<number> {
    const id = records.length === 1 ? records[0].id : undefined;
    try {
      if (id) this.#local.set(`finished:${id}`, JSON.stringify(records[0]));
    } catch {
      // The database has more room, and may take it all the same.
    }
    return this.#inHistory((history) => history.add(records));
  }

  find(id: string): Promise<GameRecord | undefined> {
    return this.#inHistory((history) => history.find(id));
  }

  async *records(): AsyncIterable<GameRecord> {
    for (const id of await this.#inHistory((history) => history.ids())) {
      const record = await this.find(id);
      if (record) yield record;
    }
  }

  entries(): Promise<Entry[]> {
    return this.#inHistory((history) => history.entries());
  }

  summary(): Promise<Summary> {
    return this.#inHistory((history) => history.summary());
  }

  /** The settings at once, for the first paint. Empty where storage is denied. */
  settingsNow(): Settings {
    try {
      return this.#readSettings() ?? {};
    } catch {
      return {};
    }
  }

  async settings(): Promise<Settings> {
    return this.settingsNow();
  }

  saveSettings(changes: Settings): Promise<void> {
    return guarded(() => {
      const settings = this.#readSettings();
      if (!settings) throw newerDataError();
      this.#local.set('settings', writeSettings({ ...settings, ...changes }));
    });
  }

  takeProblems(): string[] {
    return this.#local.problems.take();
  }

  /** Undefined if they are a newer version's. */
  #readSettings(): Settings | undefined {
    const text = this.#local.get('settings');
    const settings = text === null ? {} : readSettings(text);
    if (typeof settings === 'object') return settings;
    this.#local.reject('settings', settings);
    return settings === 'newer' ? undefined : {};
  }

  #inHistory<T>(job: (history: DatabaseHistory) => Promise<T>): Promise<T> {
    return guarded(async () => {
      const { DatabaseHistory } = await import('./database-history.ts');
      return job((this.#history ??= new DatabaseHistory(this.#local)));
    });
  }
}

async function guarded<T>(job: () => T | Promise<T>): Promise<T> {
  try {
    return await job();
  } catch (cause) {
    if (cause instanceof MinesweeperError) throw cause;
    const { name } = cause as Error;
    if (name === 'VersionError') throw newerDataError();
    const message =
      name === 'QuotaExceededError'
        ? 'This browser’s storage is full.'
        : `This browser refuses storage: ${messageOf(cause)}`;
    throw new MinesweeperError('storage', message, { cause });
  }
}
