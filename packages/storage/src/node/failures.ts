import { dirname } from 'node:path';
import { messageOf } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/storage';

type Failure = 'busy' | 'damaged' | 'full' | 'notWritable';

/** By Node's code, or by SQLite's number, since libsql has no name for some of those. */
const FAILURES: Readonly<Partial<Record<string, Failure>>> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EACCES: 'notWritable',
  EPERM: 'notWritable',
  EROFS: 'notWritable',
  SQLITE_CORRUPT: 'damaged',
  3: 'notWritable', // SQLITE_PERM
  5: 'busy', // SQLITE_BUSY
  8: 'notWritable', // SQLITE_READONLY
  11: 'damaged', // SQLITE_CORRUPT
  13: 'full', // SQLITE_FULL
  14: 'notWritable', // SQLITE_CANTOPEN
  26: 'damaged', // SQLITE_NOTADB
  778: 'full', // SQLITE_IOERR_WRITE, which a quota gives
  4874: 'full', // SQLITE_IOERR_SHMSIZE
};

export function failureOf(error: unknown): Failure | undefined {
  const { code = '', rawCode = 0 } = error as { code?: string; rawCode?: number };
  // The lowest byte of an extended code is its kind.
  return FAILURES[code] ?? FAILURES[rawCode] ?? FAILURES[rawCode & 0xff];
}

export function explain(error: unknown, file: string): Message {
  const [failure, folder] = [failureOf(error), dirname(file)];
  if (failure === 'damaged') return text.damagedDatabase({ file });
  if (failure === 'full') return text.diskFull({ folder });
  if (failure === 'notWritable') return text.notWritable({ folder });
  if (failure === 'busy') return text.busy({ file });
  return text.diskFailed({ folder, cause: messageOf(error) });
}
