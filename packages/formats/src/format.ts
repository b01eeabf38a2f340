import { MinesweeperError, type Board, type GameRecord, type Position } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type { Layout } from './layout.ts';

/** How text in another program's notation was read. */
export interface NotationUsed {
  /** As `--as` takes it. */
  readonly id: string;
  /** "a position with x for a hidden cell" */
  readonly label: Message;
}

/** What a file holds: one of these, or a position together with the layout under it. */
export interface Contents {
  readonly layout?: Layout;
  readonly position?: Position;
  readonly record?: GameRecord;
  /** The board after the record's moves, where reading them meant playing them. */
  readonly board?: Board;
  /** Absent for a file that is not rows of text, and for the notation that this program prints. */
  readonly notation?: NotationUsed;
}

export interface Source {
  readonly bytes: Uint8Array;
  /** Empty for a binary file. Decoded when first asked for. */
  readonly text: string;
}

export interface ReadOptions {
  /** The reader's choice for rows of text: `board`, `position`, or the id of a notation. */
  readonly as?: string;
  /** What the caller will make of the file. It settles some text that could be either. */
  readonly wanted?: 'board' | 'position';
  /** The mine count of a position; it overrides the file's own. */
  readonly mines?: number;
  /** These leave out what costs most in a replay's record, for a caller that will not keep it. */
  readonly skipsId?: boolean;
  readonly skipsPath?: boolean;
}

/** `sure` rests on a signature, and outranks the file's extension; `maybe` does not. */
export type Claim = 'sure' | 'maybe' | false;

export interface Reader {
  readonly name: string;
  /** What messages call a file of this format. */
  title(): Message;
  readonly extensions: readonly string[];
  claim(source: Source): Claim;
  read(source: Source, options: ReadOptions): Contents;
}

/** A reader's reason to stop, as a sentence. The registry adds the format's name. */
export function badFile(reason: Message): MinesweeperError {
  return new MinesweeperError('bad-file', reason);
}
