import type { GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type {
  Entry,
  EntryPage,
  GameFilter,
  GameQuery,
  KnownPlayer,
  Summary,
} from '@minesweeper/scores';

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
  /** Tells one window's writes from another's. */
  readonly writer?: string;
}

/** Where a write goes. */
export interface SavePlace extends Pick<Save, 'key' | 'revision'> {
  /** The `writer` that the stored save must have, for a write that does not wait for the one before. */
  readonly follows?: string;
}

/**
 * Something of a player's that is not a game: lesson progress, a rating, a practice card. A kind
 * that begins with `cache:` holds what was worked out from the history. It is never exported, and
 * is dropped whenever a stored game is deleted or changes hands.
 */
export interface PlayerDocument {
  /** The player's name, which is empty until they choose one. */
  readonly player: string;
  readonly kind: string;
  readonly key: string;
  /** Epoch milliseconds. When an import or a merge meets the same key twice, the later one stays. */
  readonly updatedAt: number;
  readonly value: unknown;
}

/** A game of the history, with its place in the order of arrival. */
export interface StoredGame {
  /** Higher for every game that is stored later, whatever its date. */
  readonly position: number;
  readonly entry: Entry;
  readonly record: GameRecord;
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
  save(save: Save & SavePlace, finished?: GameRecord): Promise<boolean>;
  /** Removes a save, by the same rules: `revision` is the one that this write would have had. */
  discard(place: SavePlace, finished?: GameRecord): Promise<boolean>;

  /**
   * Adds games to the history, and returns how many were new. A game that is stored already gains
   * any keys that it lacked, and a damaged one is replaced, which counts as new.
   */
  add(records: readonly GameRecord[]): Promise<number>;
  /** Whether the history has this game, perhaps in another format. A damaged copy does not count. */
  has(record: GameRecord): Promise<boolean>;
  find(id: string): Promise<GameRecord | undefined>;
  /** Deletes one game from the history. */
  remove(id: string): Promise<void>;
  /** The totals of one player's games, or of all games. */
  summary(player?: string): Promise<Summary>;
  /** The game that ended last, whatever the clock did and whatever date an import claimed. */
  latest(): Promise<GameRecord | undefined>;
  /** The figures of a page of games, filtered and sorted. It reads no record. */
  entries(query: GameQuery): Promise<EntryPage>;
  /** The figures of all games that fit, oldest first, a batch at a time. */
  entriesByDate(filter?: GameFilter): AsyncIterable<readonly Entry[]>;
  /** The games that fit, in order of arrival. `after` is the last position that was seen before. */
  games(filter?: GameFilter, after?: number): AsyncIterable<StoredGame>;
  /** Every sound record, in no fixed order. */
  records(): AsyncIterable<GameRecord>;

  /** Everyone with a game or a document, by name. */
  players(): Promise<KnownPlayer[]>;
  /** Gives one stored game to a player, as when a name is set after a win. */
  setPlayer(id: string, player: string): Promise<void>;
  /**
   * Moves a player's games, saves and documents to another name, and the setting `name` with them.
   * If someone has that name already, the two are merged.
   */
  renamePlayer(from: string, to: string): Promise<void>;
  /** Deletes a player's finished games and documents. */
  deletePlayer(player: string): Promise<void>;

  documents(player: string, kind: string): Promise<PlayerDocument[]>;
  document(player: string, kind: string, key: string): Promise<PlayerDocument | undefined>;
  putDocuments(documents: readonly PlayerDocument[]): Promise<void>;
  /** Like `putDocuments`, but only where they are later than those stored. Returns how many were. */
  mergeDocuments(documents: readonly PlayerDocument[]): Promise<number>;
  /** The documents of every player and kind, without the caches. */
  allDocuments(): Promise<PlayerDocument[]>;

  /** Lines of imported history files that only a later version understands, kept for the export. */
  unknownLines(): Promise<string[]>;
  keepUnknownLines(lines: readonly string[]): Promise<void>;

  settings(): Promise<StoredSettings>;
  /** Changes the given settings and keeps the rest. */
  saveSettings(changes: StoredSettings): Promise<void>;

  /** What went wrong with damaged or newer data since the last call. */
  takeProblems(): Message[];
}
