import { join, resolve } from 'node:path';
import { reasonOf } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/storage';
import envPaths from 'env-paths';
import { DatabaseStore } from '../database-store.ts';
import type { Store } from '../store.ts';
import { MemoryDatabase, readOnly } from '../tables/memory-database.ts';
import type { Database } from '../tables/tables.ts';
import { loadDriver } from './connection.ts';
import { ReleasedFolder } from './released-folder.ts';
import { SqliteDatabase } from './sqlite-database.ts';
import { Upgrade, type ProgressListener } from './upgrade.ts';

export interface NodeStore extends Store {
  /** The path of the database. */
  readonly file: string;
  /** Waits for the writes under way, and lets go of the file. Nothing is lost without it. */
  close(): Promise<void>;
}

export interface NodeStoreOptions {
  /** By default MINESWEEPER_HOME, or else the platform's data folder. */
  readonly folder?: string;
  /** Hears how far the upgrade of a data folder from version 1.0 has come. */
  readonly onProgress?: ProgressListener;
}

/** MINESWEEPER_HOME, or else the platform's data folder. */
export function dataFolder(): string {
  return process.env.MINESWEEPER_HOME || envPaths('minesweeper', { suffix: '' }).data;
}

export function databaseFile(folder: string = dataFolder()): string {
  return join(folder, 'minesweeper.db');
}

/**
 * Opens the Store in a data folder, and upgrades the files of version 1.0 if it finds any. It does
 * not reject: where nothing can be kept, the Store's own calls say why, and a game can go on.
 */
export async function openNodeStore({
  folder,
  onProgress,
}: NodeStoreOptions = {}): Promise<NodeStore> {
  const root = resolve(folder || dataFolder());
  const file = databaseFile(root);
  const released = new ReleasedFolder(root);
  const open = (database: Database, notices: readonly Message[] = []): NodeStore => {
    const store = new DatabaseStore(database);
    for (const notice of notices) store.problems.tell(notice);
    const close = async (): Promise<void> =>
      database instanceof SqliteDatabase ? database.close() : undefined;
    return Object.assign(store, { file, close });
  };
  /** The old files can still be read and exported, from a copy in memory. */
  const openReadOnly = async (reason: Message): Promise<NodeStore> => {
    const memory = new MemoryDatabase();
    const upgrade = new Upgrade(released, memory);
    await upgrade.copy(onProgress);

    return open(readOnly(memory, reason), [reason, ...upgrade.skipped()]);
  };

  const driver = loadDriver();
  if (!driver)
    return openReadOnly(text.noDriver({ system: `${process.platform} ${process.arch}` }));
  const database = new SqliteDatabase(driver, file);
  if (!released.exists) return open(database);
  const upgrade = new Upgrade(released, database);
  try {
    await upgrade.copy(onProgress);
  } catch (error) {
    await database.close();
    return openReadOnly(reasonOf(error));
  }
  return open(database, upgrade.finish());
}
