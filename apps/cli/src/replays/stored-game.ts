import { existsSync } from 'node:fs';
import { MinesweeperError, printable } from '@minesweeper/core';
import { writeRecord } from '@minesweeper/formats/record';
import { readInput } from '../shell/files.ts';

export const LATEST_GAME = 'last';

/** The bytes of a file; or the record of a stored game, for `last` or an id that names no file. */
export async function readFileOrGame(name: string): Promise<Uint8Array> {
  if (name === '-' || (name !== LATEST_GAME && existsSync(name))) return readInput(name);
  const store = (await import('@minesweeper/old-play/node')).openFileStore();
  const id = name === LATEST_GAME ? (await store.summary()).latest : name;
  const record = id === undefined ? undefined : await store.find(id);
  for (const problem of store.takeProblems()) console.error(printable(problem));
  if (record) return Buffer.from(writeRecord(record));
  if (name === LATEST_GAME)
    throw new MinesweeperError('storage', 'No game is stored yet: finish one first.');
  return readInput(name);
}
