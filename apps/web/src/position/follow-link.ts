import { checkSize, MAX_GAME_SIDE } from '@minesweeper/core';
import { parsePositionCode } from '@minesweeper/formats/position-code';
import type { Client } from '../client/client.ts';

/** Opens a position on the analysis board, over the game that would be there without the link. */
export async function followPositionLink(client: Client, code: string): Promise<void> {
  const isArrival = client.panels.shown.length === 0;
  if (isArrival) await client.resumeNewest();
  const position = parsePositionCode(code);
  checkSize(position, MAX_GAME_SIDE);
  client.panels.replace('analysis', { position });
}
