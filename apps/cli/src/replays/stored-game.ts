import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import { writeRecord } from '@minesweeper/formats/record';
import { listOf } from '@minesweeper/messages';
import { noGamesIn } from '@minesweeper/messages/coach-commands';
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

/** As `readFileOrGame`, and also a game inside a file, as `insights` and `review` name one. */
export async function readGameAnywhere(name: string): Promise<Uint8Array> {
  let holder = name;
  while (!existsSync(holder) && dirname(holder) !== holder) holder = dirname(holder);
  if (holder === name || !statSync(holder, { throwIfNoEntry: false })?.isFile())
    return readFileOrGame(name);
  const { gameInside } = await import('./games-in.ts');
  const record = await gameInside(holder, name);
  if (!record) throw new MinesweeperError('bad-file', noGamesIn({ paths: listOf([name], 'or') }));
  return Buffer.from(writeRecord(record));
}

/** The game with this id. `last` is the one that ended last, and is an error while there is none. */
export async function findGame(store: Store, id: string): Promise<GameRecord | undefined> {
  if (id !== LATEST_GAME) return store.find(id);
  const record = await store.latest();
  if (!record) throw new MinesweeperError('storage', noLastGame());
  return record;
}
