import { specOf } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import { boardTitle, dayTitle, playerTitle, timeText } from '@minesweeper/scores';
import type { Store } from '@minesweeper/storage';

export interface SaveOnOffer {
  /** For the action `restore`. */
  readonly key: string;
  readonly label: Message;
}

/** Every unfinished game, newest first. */
export async function savesOnOffer(store: Store): Promise<SaveOnOffer[]> {
  return (await store.saves()).flatMap(({ key, mode, game }) => {
    if (!game) return [];
    const board = boardTitle(specOf(game));
    const about = { board, time: timeText(game.timeMs), day: dayTitle(game.date) };
    return {
      key,
      label: text.savedGame({ ...about, kind: mode.kind, player: playerTitle(game.player ?? '') }),
    };
  });
}
