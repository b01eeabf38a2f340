import { existsSync, statSync } from 'node:fs';
import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import { writeRecord } from '@minesweeper/formats/record';
import { listOf } from '@minesweeper/messages';
import { noGamesIn } from '@minesweeper/messages/coach-commands';
import { noLastGame, noSuchGame } from '@minesweeper/messages/scores-command';
import type { Store } from '@minesweeper/storage';
import { holderOf, readInput } from '../shell/files.ts';

export const LATEST_GAME = 'last';

const GAME_ID = /^[\w-]{1,64}$/;
const LIKE_OUR_IDS = /^[\da-f]{8,}$/;

/**
 * The bytes of a file, or the record of a game that has none of its own: `last`, the id of a stored
 * game, or a game inside a zip or a history, as `insights` and `review` name one. A stored game's board
 * then counts as seen, unless the caller shows only its figures.
 */
export async function readFileOrGame(
  name: string,
  { showsBoard = true }: { showsBoard?: boolean } = {},
): Promise<Uint8Array> {
  if (isFile(name)) return readInput(name);
  const record = await (GAME_ID.test(name) ? storedGame(name, showsBoard) : gameInsideFile(name));
  return record ? Buffer.from(writeRecord(record)) : readInput(name);
}

/** `last` names a game even where a file has that name. */
export function isFile(name: string): boolean {
  return name === '-' || (name !== LATEST_GAME && existsSync(name));
}

async function storedGame(id: string, showsBoard: boolean): Promise<GameRecord | undefined> {
  const { withStore } = await import('../history/with-store.ts');
  return withStore(async (store) => {
    const record = await findGame(store, id);
    if (!record && LIKE_OUR_IDS.test(id))
      throw new MinesweeperError('bad-file', noSuchGame({ id }));
    if (record && showsBoard) await noteShownToPlayer(store, record);
    return record;
  });
}

async function noteShownToPlayer(store: Store, record: GameRecord): Promise<void> {
  const { noteShown } = await import('@minesweeper/play');
  const { playerName } = await import('@minesweeper/scores');
  const { name } = await store.settings();
  await noteShown(store, record, playerName(typeof name === 'string' ? name : ''));
}

async function gameInsideFile(name: string): Promise<GameRecord | undefined> {
  const holder = holderOf(name);
  if (!statSync(holder, { throwIfNoEntry: false })?.isFile()) return undefined;
  const { gameInside } = await import('./games-in.ts');
  const record = await gameInside(holder, name);
  if (!record) throw new MinesweeperError('bad-file', noGamesIn({ paths: listOf([name], 'or') }));
  return record;
}

/** The game with this id. `last` is the one that ended last, and is an error while there is none. */
export async function findGame(store: Store, id: string): Promise<GameRecord | undefined> {
  if (id !== LATEST_GAME) return store.find(id);
  const record = await store.latest();
  if (!record) throw new MinesweeperError('storage', noLastGame());
  return record;
}
