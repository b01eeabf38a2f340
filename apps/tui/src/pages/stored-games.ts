// What the pages that list stored games have in common.
import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import * as text from '@minesweeper/messages/tui-pages';
import type { ScoreLine } from '@minesweeper/scores/text';
import type { Host } from '../app/view.ts';
import { button, type ButtonOptions } from '../forms/controls.ts';
import { paragraph, type Row } from '../forms/rows.ts';

export async function storedGame(host: Host, id: string): Promise<GameRecord> {
  const record = await host.useStore((store) => store.find(id));
  if (!record) throw new MinesweeperError('storage', text.gameGone());
  return record;
}

export async function reviewStored(host: Host, id: string, at?: number): Promise<void> {
  await host.review(await storedGame(host, id), at);
}

/** A line that stands for a game is a button. */
export function scoreLineRow(
  { text, kind, id }: ScoreLine,
  open?: (id: string) => void,
  options?: ButtonOptions,
): Row {
  if (id && open) return button(text, () => open(id), options);
  return paragraph(text, kind === 'text' ? 'info' : 'heading');
}
