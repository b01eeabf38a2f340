// The `scores` commands that change whose a game is, or delete it.
import { createInterface } from 'node:readline';
import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import { format, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/scores-command';
import { renamePlayer as renameEverywhere } from '@minesweeper/play';
import {
  deleteGameQuestion,
  deletePlayerQuestion,
  entryOf,
  playerTitle,
  renameQuestion,
  type KnownPlayer,
} from '@minesweeper/scores';
import type { Store } from '@minesweeper/storage';
import { findGame } from '../replays/stored-game.ts';
import { printLine } from '../shell/output.ts';
import { playerCalled } from './filter-options.ts';

export interface EditFlags {
  readonly yes?: boolean;
}

export async function renamePlayer(
  store: Store,
  oldName: string,
  newName: string,
  flags: EditFlags,
): Promise<void> {
  const [from, to] = [await knownPlayer(store, oldName), await playerCalled(store, newName)];
  if (from.name === to) return printLine(format(text.unchanged()));
  if (!(await isConfirmed(renameQuestion(await store.players(), from, to), flags))) return;
  await renameEverywhere(store, from.name, to);
  await printLine(format(text.renamed({ from: playerTitle(from.name), to: playerTitle(to) })));
}

export async function deletePlayer(store: Store, name: string, flags: EditFlags): Promise<void> {
  const player = await knownPlayer(store, name);
  if (!(await isConfirmed(deletePlayerQuestion(player), flags))) return;
  await store.deletePlayer(player.name);
  await printLine(format(text.deletedPlayer({ name: playerTitle(player.name) })));
}

export async function deleteGame(store: Store, id: string, flags: EditFlags): Promise<void> {
  const record = await knownGame(store, id);
  if (!(await isConfirmed(deleteGameQuestion(entryOf(record)), flags))) return;
  await store.remove(record.id);
  await printLine(format(text.deletedGame({ id: record.id })));
}

export async function assignGame(store: Store, id: string, name: string): Promise<void> {
  const [record, player] = [await knownGame(store, id), await playerCalled(store, name)];
  await store.setPlayer(record.id, player);
  await printLine(format(text.assigned({ id: record.id, name: playerTitle(player) })));
}

async function knownPlayer(store: Store, typed: string): Promise<KnownPlayer> {
  const wanted = await playerCalled(store, typed);
  const player = (await store.players()).find(({ name }) => name === wanted);
  if (!player) throw new MinesweeperError('storage', text.noSuchPlayer({ name: typed }));
  return player;
}

async function knownGame(store: Store, id: string): Promise<GameRecord> {
  const record = await findGame(store, id);
  if (!record) throw new MinesweeperError('storage', text.noSuchGame({ id }));
  return record;
}

/** Piped input is never asked, since its next line may be meant for something else. */
async function isConfirmed(question: Message, { yes }: EditFlags): Promise<boolean> {
  if (yes) return true;
  if (!process.stdin.isTTY) throw new MinesweeperError('bad-option', text.needsYes({ question }));
  process.stderr.write(`${format(text.confirm({ question }))} `);
  const lines = createInterface({ input: process.stdin });
  const answer = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (/^\s*y(es)?\s*$/i.test(String(answer.value).normalize('NFKC'))) return true;
  await printLine(format(text.unchanged()));
  return false;
}
