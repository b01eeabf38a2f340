import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import { gameMissing } from '@minesweeper/messages/web-scores';
import type { Client } from '../client/client.ts';

export async function storedGame({ store }: Client, id: string): Promise<GameRecord> {
  const record = await store.find(id);
  if (!record) throw new MinesweeperError('storage', gameMissing());
  return record;
}

/** `at` is the move to open at. */
export async function reviewStored(client: Client, id: string, at?: number): Promise<void> {
  await client.attempt({ type: 'review', record: await storedGame(client, id), at });
}
