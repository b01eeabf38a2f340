import { appendFileSync, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { Entry } from '../scores/entry.ts';
import { seal, unseal } from '../store/seal.ts';
import { creating, ifPresent } from './disk.ts';

/** A place in the journal. The text before it shows whether this is still the same journal. */
export interface Bookmark {
  readonly offset: number;
  readonly before: string;
}

export interface Reading {
  readonly entries: Entry[];
  /** False if some line was no entry, or the bookmark was from another journal. */
  readonly trusted: boolean;
  readonly end: Bookmark;
}

const START: Bookmark = { offset: 0, before: '' };
const BOOKMARK_BYTES = 400;
const LINE_END = 0x0a;

/** A line for each game that joined the history. It only ever grows, so writers need no lock. */
export class Journal {
  readonly file: string;

  constructor(file: string) {
    this.file = file;
  }

  append(entries: readonly Entry[]): void {
    this.#appendLines(entries.map(seal));
  }

  /** Tells every reader, now or later, to compare the journal with the games. */
  distrust(): void {
    this.#appendLines(['"recheck"']);
  }

  /** The whole lines after a bookmark. */
  read(from: Bookmark = START): Reading {
    const start = from.offset - from.before.length;
    const bytes = this.#bytesFrom(start);
    if (bytes.toString('latin1', 0, from.before.length) !== from.before) {
      return { entries: [], trusted: false, end: START };
    }
    const end = bytes.lastIndexOf(LINE_END) + 1;
    const lines = bytes.toString('utf8', from.before.length, end).split('\n').filter(Boolean);
    const entries = lines.flatMap((line) => unseal<Entry>(line) ?? []);
    const before = bytes.toString('latin1', Math.max(0, end - BOOKMARK_BYTES), end);
    const trusted = entries.length === lines.length;
    return { entries, trusted, end: { offset: start + end, before } };
  }

  // The line end in front closes any line that a full disk or a power cut left open.
  #appendLines(lines: readonly string[]): void {
    creating(this.file, () => appendFileSync(this.file, `\n${lines.join('\n')}\n`));
  }

  #bytesFrom(start: number): Buffer {
    const descriptor = ifPresent(() => openSync(this.file, 'r'));
    if (descriptor === undefined) return Buffer.alloc(0);
    try {
      const bytes = Buffer.allocUnsafe(Math.max(0, fstatSync(descriptor).size - start));
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
    } finally {
      closeSync(descriptor);
    }
  }
}
