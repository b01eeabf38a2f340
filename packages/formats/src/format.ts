import { MinesweeperError, type Board, type GameRecord, type Position } from '@minesweeper/core';
import type { Layout } from './layout.ts';

/** What a file holds: one of these, or a position together with the layout under it. */
export interface Contents {
  readonly layout?: Layout;
  readonly position?: Position;
  readonly record?: GameRecord;
  /** The board after the record's moves, where reading them meant playing them. */
  readonly board?: Board;
}

export interface Source {
  readonly bytes: Uint8Array;
  /** Empty for a binary file. Decoded when first asked for. */
  readonly text: string;
}

export interface ReadOptions {
  /** Settles rows of `*` and digits, which can be a board or a position. */
  readonly prefer?: 'layout' | 'position';
  /** The mine count of a position; it overrides the file's own. */
  readonly mines?: number;
  /** Leaves a replay's record without its pointer track and id, which cost most and tell no figure. */
  readonly quick?: boolean;
}

/** `sure` rests on a signature, and outranks the file's extension; `maybe` does not. */
export type Claim = 'sure' | 'maybe' | false;

export interface Reader {
  readonly name: string;
  /** What messages call a file of this format. */
  readonly title: string;
  readonly extensions: readonly string[];
  claim(source: Source): Claim;
  read(source: Source, options: ReadOptions): Contents;
}

/** A reader's reason to stop, as a sentence. The registry adds the format's name. */
export function badFile(reason: string): MinesweeperError {
  return new MinesweeperError('bad-file', reason);
}
