import type { GameRecord } from '@minesweeper/core';
import type { Save, SavedMode, Store } from '@minesweeper/storage';
import { randomId, unrankedCopy } from '../game/deal.ts';
import { wasShown } from '../game/sharing.ts';
import type { StoreQueue } from './store-queue.ts';

export interface SaveContent {
  /** Without a mode there is nothing to come back to, and the save is removed. */
  readonly mode?: SavedMode;
  readonly game?: GameRecord;
  /** A game that joins the history in the same step. */
  readonly finished?: GameRecord;
  /** The board of `finished` is being played again in this window. */
  readonly isRetried?: boolean;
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
  readonly #writer = randomId();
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
    const needsMakingUp = !content.mode || content.finished;
    const result = await this.#queue.write(
      job,
      needsMakingUp ? (store) => this.#makeUp(store, content) : undefined,
    );
    if (result === undefined) this.#revision = this.#confirmed;
    return result ?? 'failed';
  }

  /** A save that goes on is mended by its next write. One that ended must not stay on offer. */
  async #makeUp(store: Store, { mode, finished }: SaveContent): Promise<void> {
    const place = { key: this.key, revision: this.#confirmed + 1 };
    const isDone = !mode && (await store.discard(place, finished));
    if (finished && !isDone) await store.add([finished]);
  }

  async #write(store: Store, content: SaveContent): Promise<WriteResult> {
    const { mode, game, finished } = content;
    // The write before this one may yet be refused, and another window's have its revision.
    const follows = this.#revision > this.#confirmed ? this.#writer : undefined;
    const place = { key: this.key, revision: ++this.#revision, follows };
    const wasWritten = await (mode
      ? store.save({ ...place, writer: this.#writer, mode, game }, finished)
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
    if (!mayGoOn) {
      if (finished && finished.outcome !== 'unfinished') await store.add([unrankedCopy(finished)]);
      return { overtaken: true, newer: newer && (await passOnHelp(store, newer, content)) };
    }
    this.#revision = this.#confirmed = newer?.revision ?? 0;
    return this.#write(store, content);
  }
}

/** Help that was taken here, or mines that were seen here, count for the other window's game too. */
async function passOnHelp(store: Store, newer: Save, unsaved: SaveContent): Promise<Save> {
  const ours = unsaved.finished ?? unsaved.game;
  const theirs = newer.game;
  if (!ours || theirs?.id !== ours.id || theirs.outcome !== 'unfinished') return newer;
  const sawMines = unsaved.isRetried || ours.outcome !== 'unfinished';
  const assists = new Set([...theirs.assists, ...ours.assists]);
  if (sawMines) assists.add('retry');
  if (assists.size === theirs.assists.length) return newer;
  const { key, mode, revision } = newer;
  const marked = { key, mode, revision: revision + 1, game: { ...theirs, assists: [...assists] } };
  if (await store.save(marked)) return marked;
  const newest = (await store.saves()).find((save) => save.key === key);
  return newest ? passOnHelp(store, newest, unsaved) : marked;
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
 * as the daily one, might have been practised meanwhile, so it stays given up. So does one that
 * was reviewed, retried or exported meanwhile.
 */
async function takeBackGivingUp(store: Store, ours?: GameRecord): Promise<boolean> {
  if (ours?.origin !== 'random' && ours?.origin !== 'seed') return false;
  const theirs = await store.find(ours.id);
  // A game with only flags on it is dropped without a trace in the history.
  if (theirs && !showedNothingMore(theirs, ours)) return false;
  if (theirs && (await wasShown(store, theirs))) return false;
  if (theirs) await store.remove(ours.id);
  return true;
}
