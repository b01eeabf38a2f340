// Files that hold several things: the boards of `generate --count`, a replay set, or an exported history.
import { MAX_FILE_BYTES, MinesweeperError } from '@minesweeper/core';
import type { Message, Value } from '@minesweeper/messages';
import { decodeText, looksLikeText } from './bytes/encoding.ts';
import { HISTORY_EXTRAS } from './own-readers.ts';
import { blame, type FileData } from './registry.ts';
import { evfs, isReplaySet, replaysIn } from './replays/evfs.ts';
import { BOARD_TITLE } from './text/stated.ts';

const PART_START = new RegExp(
  `^(?=${BOARD_TITLE.source}|\\{"code":|\\{"(?!format").*"moves":)`,
  'gm',
);
const HISTORY_START = /^\s*\{"format":"minesweeper-history"/;
/** The first part begins within this many bytes, after any title. */
const HEAD_BYTES = 512;
/** The values of a message that are line numbers. */
const LINE_KEYS = ['line', 'first', 'second'];

/**
 * A job for each board or game of the file, or one for the whole of any other file. A job throws
 * for its own part alone.
 */
export function eachInFile<T>(bytes: Uint8Array, read: (part: FileData) => T): (() => T)[] {
  if (bytes.length <= MAX_FILE_BYTES && isReplaySet(bytes)) return eachReplay(bytes, read);
  const whole = mayHoldSeveral(bytes) ? decodeText(bytes) : '';
  const text = whole.replace(HISTORY_EXTRAS, '');
  const starts = Array.from(text.matchAll(PART_START), ({ index }) => index);
  if (starts.length < 2) return [(): T => read(bytes)];
  let lines = lineEndsIn(text.slice(0, starts[0]));
  return starts.map((start, i) => {
    const part = text.slice(start, starts[i + 1]);
    const linesAbove = lines;
    lines += lineEndsIn(part);
    return (): T => {
      try {
        return read(part);
      } catch (error) {
        if (!(error instanceof MinesweeperError)) throw error;
        throw new MinesweeperError(error.code, movedDown(error.reason, linesAbove));
      }
    };
  });
}

function eachReplay<T>(bytes: Uint8Array, read: (part: FileData) => T): (() => T)[] {
  const jobs: (() => T)[] = [];
  try {
    for (const replay of replaysIn(bytes)) jobs.push(() => read(replay));
  } catch (error) {
    if (!(error instanceof MinesweeperError)) throw error;
    jobs.push(() => {
      throw blame(evfs, error);
    });
  }
  return jobs;
}

/** Makes the line numbers in a part's message count from the top of the file. */
function movedDown(message: Message, lines: number): Message {
  const moved = (key: string, value: Value): Value => {
    if (typeof value === 'number' && LINE_KEYS.includes(key)) return value + lines;
    return typeof value === 'object' && 'id' in value ? movedDown(value, lines) : value;
  };
  const values = Object.entries(message.values ?? {}).map(
    ([key, value]) => [key, moved(key, value)] as const,
  );
  return { ...message, values: Object.fromEntries(values) };
}

function lineEndsIn(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

// Spares decoding every replay twice.
function mayHoldSeveral(bytes: Uint8Array): boolean {
  if (bytes.length > MAX_FILE_BYTES || !looksLikeText(bytes)) return false;
  const head = decodeText(bytes.subarray(0, HEAD_BYTES));
  return HISTORY_START.test(head) || head.search(PART_START) >= 0;
}
