// Every step can be run twice, and the old files move only after the last, so a kill loses nothing.
import { join } from 'node:path';
import { messageOf, MinesweeperError, reasonOf } from '@minesweeper/core';
import { NewerRecordError, parseRecord } from '@minesweeper/formats/record';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/storage';
import { addReleasedSaves, readReleasedSave, readSettings } from '../released/documents.ts';
import {
  addGames,
  BATCH_LIMITS,
  isStored,
  prepareGame,
  type PreparedGame,
} from '../tables/games.ts';
import { keepSummary } from '../tables/summaries.ts';
import { parseRow, type Database } from '../tables/tables.ts';
import type { ReleasedFolder } from './released-folder.ts';

export type ProgressListener = (progress: Message) => void;

/** Brings the files of version 1.0 into a database. */
export class Upgrade {
  readonly #folder: ReleasedFolder;
  readonly #database: Database;
  readonly #unreadable = new Map<string, Message>();
  readonly #newer = new Set<string>();
  #games = 0;

  constructor(folder: ReleasedFolder, database: Database) {
    this.#folder = folder;
    this.#database = database;
  }

  /** Rejects if the database cannot take it all. */
  async copy(onProgress?: ProgressListener): Promise<void> {
    await this.#copyGames(onProgress);
    await this.#copySaves();
    await this.#copySettings();
    if (this.#games === 0) return;
    // Better now than at the end of the first game.
    await this.#database.write(async (tables) => {
      await keepSummary(tables, undefined);
      for (const { name } of await tables.entries.players()) await keepSummary(tables, name);
    });
  }

  /** Moves the old files away, and returns what to tell the player. */
  finish(): Message[] {
    try {
      const folder = this.#folder.moveToBackup(this.#newer);
      const done = folder ? [text.upgraded({ games: this.#games, folder })] : [];
      return [...done, ...this.skipped(folder)];
    } catch (error) {
      return [
        text.upgradeNotMoved({ folder: this.#folder.root, cause: messageOf(error) }),
        ...this.skipped(),
      ];
    }
  }

  /** Names each file that was passed over, at the place where it is now. */
  skipped(folder: string = this.#folder.root): Message[] {
    return [
      ...Array.from(this.#unreadable, ([file, cause]) =>
        text.upgradeSkipped({ file: join(folder, file), cause }),
      ),
      ...Array.from(this.#newer, (file) => text.upgradeNewer({ file: this.#folder.path(file) })),
    ];
  }

  async #copyGames(onProgress?: ProgressListener): Promise<void> {
    const files = this.#list('games');
    for (let done = 0; done < files.length;) {
      onProgress?.(text.upgrading({ done, total: files.length }));
      const batch: PreparedGame[] = [];
      for (
        let bytes = 0;
        done < files.length && bytes < BATCH_LIMITS.bytes && batch.length < BATCH_LIMITS.games;
      ) {
        const game = this.#read(files[done++], (json) => prepareGame(parseRecord(parseRow(json))));
        if (game) batch.push(game);
        bytes += game?.text.length ?? 0;
      }
      if (batch.length === 0) continue;
      await this.#database.write((tables) => addGames(tables, batch));
      await this.#database.read(async (tables) => {
        for (const game of batch) {
          if (await isStored(tables, game)) continue;
          throw new MinesweeperError('storage', text.upgradeIncomplete({ id: game.entry.id }));
        }
      });
      this.#games += batch.length;
    }
  }

  async #copySaves(): Promise<void> {
    const folder = this.#folder;
    const saves = this.#list('saves')
      .flatMap(
        (file) =>
          this.#read(file, (json) => ({
            save: readReleasedSave(json),
            at: folder.changedAt(file),
          })) ?? [],
      )
      .sort((a, b) => a.at - b.at)
      .map(({ save }) => save);
    if (saves.length > 0) await this.#database.write((tables) => addReleasedSaves(tables, saves));
  }

  async #copySettings(): Promise<void> {
    const file = 'settings.json';
    const settings = this.#read(file, readSettings);
    if (settings === 'newer') this.#newer.add(file);
    if (settings === 'damaged') this.#unreadable.set(file, text.damagedSettings());
    if (typeof settings !== 'object') return;
    await this.#database.write(async (tables) => {
      for (const [key, value] of Object.entries(settings)) {
        if ((await tables.settings.get(key)) === undefined)
          await tables.settings.put(key, JSON.stringify(value));
      }
    });
  }

  #list(shelf: 'games' | 'saves'): string[] {
    return this.#attempt(shelf, () => this.#folder.list(shelf)) ?? [];
  }

  #read<T>(file: string, parse: (json: string) => T): T | undefined {
    return this.#attempt(file, () => parse(this.#folder.read(file)));
  }

  #attempt<T>(file: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof NewerRecordError) this.#newer.add(file);
      else if (this.#folder.has(file)) this.#unreadable.set(file, reasonOf(error));
      return undefined;
    }
  }
}
