import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/scores';
import { playerName } from '../entry.ts';
import { playerTitle } from '../wording.ts';

/** Someone who has games or progress in a Store. */
export interface KnownPlayer {
  /** Empty for the one who has chosen no name. */
  readonly name: string;
  readonly games: number;
}

/** The question to ask before a rename, which is a merge if someone has the new name already. */
export function renameQuestion(
  players: readonly KnownPlayer[],
  player: KnownPlayer,
  newName: string,
): Message {
  const to = playerName(newName);
  const values = { from: playerTitle(player.name), to: playerTitle(to), games: player.games };
  return players.some(({ name }) => name === to) ? text.askMerge(values) : text.askRename(values);
}

export function deletePlayerQuestion({ name, games }: KnownPlayer): Message {
  return text.askDeletePlayer({ name: playerTitle(name), games });
}
