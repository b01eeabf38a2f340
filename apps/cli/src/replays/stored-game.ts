import { existsSync } from 'node:fs';
import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import { writeRecord } from '@minesweeper/formats/record';
import { noLastGame } from '@minesweeper/messages/scores-command';
import type { Store } from '@minesweeper/storage';
import { readInput } from '../shell/files.ts';

export const LATEST_GAME = 'last';

const GAME_ID = /^[\w-]{1,64}$/;

/** The bytes of a file; or the record of a stored game, for `last` or an id that names no file. */
export async function readFileOrGame(name: string): Promise<Uint8Array> {
  const isFile = name === '-' || !GAME_ID.test(name) || (name !== LATEST_GAME && existsSync(name));
  if (isFile) return readInput(name);
  const { withStore } = await import('../history/with-store.ts');
  const record = await withStore((store) => findGame(store, name));
  return record ? Buffer.from(writeRecord(record)) : readInput(name);
}

/** The game with this id. `last` is the one that ended last, and is an error while there is none. */
export async function findGame(store: Store, id: string): Promise<GameRecord | undefined> {
  if (id !== LATEST_GAME) return store.find(id);
  const record = await store.latest();
  if (!record) throw new MinesweeperError('storage', noLastGame());
  return record;
}
