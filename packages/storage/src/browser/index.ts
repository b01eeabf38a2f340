import { MinesweeperError, reasonOf, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/storage';
import { DatabaseStore } from '../database-store.ts';
import { Problems } from '../problems.ts';
import { readSettings, writeSettings } from '../released/documents.ts';
import type { Store, StoredSettings } from '../store.ts';
import { addGames, prepareGame } from '../tables/games.ts';
import { writeSave, type SaveWrite } from '../tables/saves.ts';
import { IndexedDatabase, storageError } from './indexed-database.ts';
import { attempt, getItem, setItem, setItemAside } from './local-data.ts';
import { completePending, notePending, wasCompleted, type PendingWrite } from './pending-writes.ts';
import { indexReleasedGames, moveReleasedItems } from './upgrade.ts';

export interface BrowserStore extends Store {
  /** The settings at once, for the first paint. Empty where storage is denied. */
  settingsNow(): StoredSettings;
}

export interface BrowserStoreOptions {
  /** Hears how far the upgrade of a history from version 1.0 has come. */
  readonly onProgress?: (progress: Message) => void;
}

/**
 * The Store of this origin. It touches nothing until it is used, so it opens with storage denied.
 * A worker can open one too, for everything but the settings.
 */
export function openBrowserStore(options: BrowserStoreOptions = {}): BrowserStore {
  return new IndexedStore(options);
}

class IndexedStore extends DatabaseStore implements BrowserStore {
  #hasAskedToPersist = false;

  constructor({ onProgress }: BrowserStoreOptions) {
    const problems = new Problems();
    const database = new IndexedDatabase(async (opened) => {
      try {
        await indexReleasedGames(opened, problems, onProgress);
        await moveReleasedItems(opened, problems);
        await completePending(opened, problems);
      } catch (error) {
        // With storage full, what is there can still be read. The next visit takes this up again.
        problems.tell(reasonOf(error));
      }
    });
    super(database, problems);
  }

  protected override writeSave(save: SaveWrite, finished?: GameRecord): Promise<boolean> {
    return this.#writeNoted({ save, finished });
  }

  override async add(records: readonly GameRecord[]): Promise<number> {
    // One game alone has just been played. An import can be run again, and would not fit a note.
    if (records.length === 1) return Number(await this.#writeNoted({ finished: records[0] }));
    this.#askToPersist();
    return super.add(records);
  }

  settingsNow(): StoredSettings {
    return this.#readSettings() ?? {};
  }

  override async settings(): Promise<StoredSettings> {
    return this.settingsNow();
  }

  override async saveSettings(changes: StoredSettings): Promise<void> {
    const settings = this.#readSettings();
    if (!settings) throw new MinesweeperError('storage', text.newerData());
    try {
      setItem('settings', writeSettings({ ...settings, ...changes }));
    } catch (error) {
      throw storageError(error);
    }
  }

  async #writeNoted({ save, finished }: Omit<PendingWrite, 'token'>): Promise<boolean> {
    const token = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const removeNote = notePending({ token, save, finished });
    const game = finished && prepareGame(finished);
    if (game) this.#askToPersist();
    // If this rejects, the note stays, and a later visit that finds room completes the write.
    const isWritten = await this.database.write(
      async (tables) => {
        const isNew = save
          ? await writeSave(tables, save, game)
          : (await addGames(tables, game ? [game] : [])).length > 0;
        return isNew || wasCompleted(tables, token);
      },
      game ? 'strict' : 'relaxed',
    );
    removeNote();
    return isWritten;
  }

  /** Some browsers put the question to the player, so it waits until there is a game to keep. */
  #askToPersist(): void {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    void attempt(() => navigator.storage.persist().catch(() => false));
  }

  /** Undefined if they are a newer version's. */
  #readSettings(): StoredSettings | undefined {
    const json = getItem('settings');
    const settings = json === undefined ? {} : readSettings(json);
    if (settings === 'newer') return undefined;
    if (settings !== 'damaged') return settings;
    setItemAside('settings', this.problems);
    return {};
  }
}
