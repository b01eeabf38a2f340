import type { GameRecord } from '@minesweeper/core';
import type { Save, SavedMode, Store } from '@minesweeper/storage';
import { randomId } from '../game/deal.ts';
import type { StoreQueue } from './store-queue.ts';

export interface SaveContent {
  /** Without a mode there is nothing to come back to, and the save is removed. */
  readonly mode?: SavedMode;
  readonly game?: GameRecord;
  /** A game that joins the history in the same step. */
  readonly finished?: GameRecord;
}

/**
 * `overtaken` means that another window has written this save since we read it. `newer` is what
 * it holds now, and is missing if that window ended the game.
 */
export type WriteResult =
  'written' | 'failed' | { readonly overtaken: true; readonly newer?: Save };

/** The one save that a window writes, with the revision that it last saw. */
export class SaveSlot {
  readonly key: string;
  readonly #queue: StoreQueue;
  #revision: number;
  /** The last revision that the Store confirmed, to go back to after a write that failed. */
  #confirmed: number;

  constructor(queue: StoreQueue, key: string = randomId(), revision: number = 0) {
    this.#queue = queue;
    this.key = key;
    this.#revision = this.#confirmed = revision;
  }

  get isEmpty(): boolean {
    return this.#revision === 0;
  }

  async write(content: SaveContent): Promise<WriteResult> {
    const job = (store: Store): Promise<WriteResult> => this.#write(store, content);
    const result = await this.#queue.write(job, content.finished);
    if (result === undefined) this.#revision = this.#confirmed;
    return result ?? 'failed';
  }

  async #write(store: Store, content: SaveContent): Promise<WriteResult> {
    const { mode, game, finished } = content;
    const place = { key: this.key, revision: ++this.#revision };
    const wasWritten = await (mode
      ? store.save({ ...place, mode, game }, finished)
      : store.discard(place, finished));
    if (wasWritten) {
      this.#confirmed = place.revision;
      return 'written';
    }
    const ours = finished ?? game;
    const newer = (await store.saves()).find(({ key }) => key === this.key);
    const mayGoOn = newer
      ? newer.revision === this.#confirmed || showedNothingMore(newer.game, ours)
      : this.#confirmed === 0 || (await takeBackGivingUp(store, ours));
    if (!mayGoOn) return { overtaken: true, newer };
    this.#revision = this.#confirmed = newer?.revision ?? 0;
    return this.#write(store, content);
  }
}

/** The other window has the same game, with no move or help that this one lacks. */
function showedNothingMore(theirs?: GameRecord, ours?: GameRecord): boolean {
  if (!ours || theirs?.id !== ours.id || theirs.outcome !== 'unfinished') return false;
  return (
    theirs.assists.every((assist) => ours.assists.includes(assist)) &&
    theirs.moves.every(({ x, y, timeMs }, i) => {
      const move = ours.moves.at(i);
      return move?.x === x && move.y === y && move.timeMs === timeMs;
    })
  );
}

/**
 * A second window opens on the newest game, and picking a level there gives that game up. If it
 * is still being played here, it was never really given up. A board that can be dealt again, such
 * as the daily one, might have been practised meanwhile, so it stays given up.
 */
async function takeBackGivingUp(store: Store, ours?: GameRecord): Promise<boolean> {
  if (ours?.origin !== 'random' && ours?.origin !== 'seed') return false;
  const theirs = await store.find(ours.id);
  // A game with only flags on it is dropped without a trace in the history.
  if (theirs && !showedNothingMore(theirs, ours)) return false;
  if (theirs) await store.remove(ours.id);
  return true;
}
