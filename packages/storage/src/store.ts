import type { GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type { Summary } from '@minesweeper/scores';

export type StoredSettings = Readonly<Record<string, unknown>>;

/** What a mode needs to take up where it left off. The Store reads nothing but `kind`. */
export interface SavedMode {
  readonly kind: string;
  readonly [key: string]: unknown;
}

/** An unfinished game, or a mode that is between two games, as a duel can be. */
export interface Save {
  readonly key: string;
  /** 1 for the first write, and one more for each write after it. */
  readonly revision: number;
  readonly mode: SavedMode;
  readonly game?: GameRecord;
}

/** Something of a player's that is not a game: lesson progress, a rating, a practice card. */
export interface PlayerDocument {
  /** The player's name, which is empty until they choose one. */
  readonly player: string;
  readonly kind: string;
  readonly key: string;
  /** Epoch milliseconds. When an import or a merge meets the same key twice, the later one stays. */
  readonly updatedAt: number;
  readonly value: unknown;
}

/**
 * Everything that outlives a run. A write that has resolved survives a crash; one that cannot be
 * made rejects with a MinesweeperError 'storage'. Several may be open on the same data at once.
 */
export interface Store {
  /** Every save, the most recently written first, whatever the clock did in between. */
  saves(): Promise<Save[]>;
  /**
   * Writes a save, and in the same transaction adds `finished` to the history. If the stored save
   * is not the revision before this one, another window got there first: nothing is written, and
   * the answer is false. A key that is not stored counts as revision 0.
   */
  save(save: Save, finished?: GameRecord): Promise<boolean>;
  /** Removes a save, by the same rules: `revision` is the one that this write would have had. */
  discard(save: Pick<Save, 'key' | 'revision'>, finished?: GameRecord): Promise<boolean>;

  /** Adds games to the history, and returns how many were new. */
  add(records: readonly GameRecord[]): Promise<number>;
  find(id: string): Promise<GameRecord | undefined>;
  /** Deletes one game from the history. */
  remove(id: string): Promise<void>;
  /** The totals of one player's games, or of all games. */
  summary(player?: string): Promise<Summary>;

  documents(player: string, kind: string): Promise<PlayerDocument[]>;
  document(player: string, kind: string, key: string): Promise<PlayerDocument | undefined>;
  putDocuments(documents: readonly PlayerDocument[]): Promise<void>;

  settings(): Promise<StoredSettings>;
  /** Changes the given settings and keeps the rest. */
  saveSettings(changes: StoredSettings): Promise<void>;

  /** What went wrong with damaged or newer data since the last call. */
  takeProblems(): Message[];
}
