import type { GameRecord } from '@minesweeper/core';
import type { SavedDuel } from '../duel/saved.ts';
import type { Entry } from '../scores/entry.ts';
import type { Summary } from '../scores/summary.ts';

export type Settings = Readonly<Record<string, unknown>>;

/** An unfinished game, or the latest game of an unfinished duel. */
export interface Save extends GameRecord {
  readonly duel?: SavedDuel;
}

/**
 * Everything that outlives a run. A write that has resolved survives a crash; one that cannot be
 * made rejects with a MinesweeperError 'storage'. Several may be open on the same data at once.
 */
export interface Store {
  /** Keeps an unfinished game, in place of the save with the same id. */
  save(record: Save): Promise<void>;
  discard(id: string): Promise<void>;
  /** The most recently written save that `accept`s and whose id is not in the history. */
  newestSave(accept?: (record: GameRecord) => boolean): Promise<Save | undefined>;

  /** Adds games to the history, and returns how many were new; a known id is passed over. */
  add(records: readonly GameRecord[]): Promise<number>;
  find(id: string): Promise<GameRecord | undefined>;
  /** The whole history, one record at a time. */
  records(): AsyncIterable<GameRecord>;
  /** The figures of every game, in no order. Far cheaper than `records`. */
  entries(): Promise<Entry[]>;
  /** What the scores need of the history, without reading it all. */
  summary(): Promise<Summary>;

  settings(): Promise<Settings>;
  /** Changes the given settings and keeps the rest. */
  saveSettings(changes: Settings): Promise<void>;

  /** Sentences about damaged or newer data met since the last call. */
  takeProblems(): string[];
}
