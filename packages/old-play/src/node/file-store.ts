import { RECORD_VERSION, type GameRecord } from '@minesweeper/core';
import type { Entry } from '../scores/entry.ts';
import type { Summary } from '../scores/summary.ts';
import { isNewer, newerDataError, readSettings, writeSettings } from '../store/documents.ts';
import type { Save, Settings, Store } from '../store/store.ts';
import { DataFolder } from './data-folder.ts';
import * as disk from './disk.ts';
import { FileHistory } from './file-history.ts';

/** A Store in a folder, which is made when there is first something to write. */
export class FileStore implements Store {
  readonly #folder: DataFolder;
  readonly #history: FileHistory;
  #savedAt = 0;

  constructor(root: string) {
    this.#folder = new DataFolder(root);
    this.#history = new FileHistory(this.#folder);
  }

  save(record: Save): Promise<void> {
    return this.#guarded(() => {
      const file = this.#folder.fileOf('saves', record.id);
      if (isNewer(disk.readText(file), RECORD_VERSION)) throw newerDataError();
      // The disk's own clock is too coarse to tell which of two saves came last.
      this.#savedAt = Math.max(Date.now(), this.#savedAt + 1);
      disk.replaceFile(file, `${JSON.stringify(record)}\n`, new Date(this.#savedAt));
    });
  }

  discard(id: string): Promise<void> {
    return this.#guarded(() => this.#discard(id));
  }

  newestSave(accept?: (record: GameRecord) => boolean): Promise<Save | undefined> {
    const folder = this.#folder;
    return this.#guarded(async () => {
      disk.sweepDrafts(folder.path('saves'));
      const saves = folder
        .ids('saves')
        .map((id) => ({ id, savedAt: disk.changedAt(folder.fileOf('saves', id)) }))
        .sort((a, b) => b.savedAt - a.savedAt);
      for (const { id } of saves) {
        if (folder.has('games', id)) {
          disk.ifPossible(() => this.#discard(id));
          continue;
        }
        const save = await folder.read('saves', id);
        if (save && (accept?.(save) ?? true)) return save;
      }
      return undefined;
    });
  }

  add(records: readonly GameRecord[]): Promise<number> {
    return this.#guarded(() => this.#history.add(records));
  }

  find(id: string): Promise<GameRecord | undefined> {
    return this.#guarded(() => this.#history.find(id));
  }

  async *records(): AsyncIterable<GameRecord> {
    try {
      yield* this.#history.records();
    } catch (error) {
      throw disk.storageError(this.#folder.root, error);
    }
  }

  entries(): Promise<Entry[]> {
    return this.#guarded(() => this.#history.entries());
  }

  summary(): Promise<Summary> {
    return this.#guarded(() => this.#history.summary());
  }

  settings(): Promise<Settings> {
    return this.#guarded(() => this.#readSettings() ?? {});
  }

  saveSettings(changes: Settings): Promise<void> {
    return this.#guarded(() => {
      const settings = this.#readSettings();
      if (!settings) throw newerDataError();
      disk.replaceFile(this.#settingsFile, `${writeSettings({ ...settings, ...changes })}\n`);
    });
  }

  takeProblems(): string[] {
    return this.#folder.problems.take();
  }

  get #settingsFile(): string {
    return this.#folder.path('settings.json');
  }

  /** Undefined if they are a newer version's. */
  #readSettings(): Settings | undefined {
    const text = disk.readText(this.#settingsFile);
    const settings = text === undefined ? {} : readSettings(text);
    if (typeof settings === 'object') return settings;
    this.#folder.reject(this.#settingsFile, settings);
    return settings === 'newer' ? undefined : {};
  }

  #discard(id: string): void {
    const file = this.#folder.fileOf('saves', id);
    if (!isNewer(disk.readText(file), RECORD_VERSION)) disk.remove(file);
  }

  async #guarded<T>(job: () => T | Promise<T>): Promise<T> {
    try {
      return await job();
    } catch (error) {
      throw disk.storageError(this.#folder.root, error);
    }
  }
}
