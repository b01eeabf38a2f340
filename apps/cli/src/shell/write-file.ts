import fs, { type BigIntStats } from 'node:fs';
import { access, writeFile } from 'node:fs/promises';
import { MinesweeperError } from '@minesweeper/core';
import { holdsGames } from '@minesweeper/formats';
import * as text from '@minesweeper/messages/files';
import gracefulFs from 'graceful-fs';
import writeFileAtomic from 'write-file-atomic';
import { fileError, holderOf, readInput } from './files.ts';

type Chunk = string | Uint8Array;
export type FileContents = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

export interface WriteOptions {
  /** The files that the command reads, with `-` for stdin. None of them is ever replaced. */
  readonly inputs?: readonly (string | undefined)[];
  /** Allows replacing a replay or a history. */
  readonly force?: boolean;
}

// On Windows a virus scanner can hold a new file for a moment. This makes a rename try again.
if (process.platform === 'win32') gracefulFs.gracefulify(fs);

/**
 * Writes a file whole or not at all: after a full disk, an error from `contents` or Ctrl-C, the old
 * file is as it was. An iterable is written as it comes, so it may be of any length.
 */
export async function writeWholeFile(
  file: string,
  contents: FileContents,
  options: WriteOptions = {},
): Promise<void> {
  await checkReplaceable(file, options);
  try {
    const existing = statOf(file);
    // A device or a pipe, such as /dev/stdout, cannot be replaced by a rename.
    if (existing && !existing.isFile()) return await writeFile(file, contents);
    // A rename would not notice that the old file is read-only.
    if (existing) await access(file, fs.constants.W_OK);
    // The library takes only data that is in memory, so its draft is filled through this hook.
    await writeFileAtomic(file, '', { tmpfileCreated: (draft) => writeFile(draft, contents) });
  } catch (error) {
    throw error instanceof MinesweeperError ? error : fileError('write', file, error);
  }
}

/** The refusals of `writeWholeFile`, for a command that should hear of them before long work. */
export async function checkReplaceable(
  file: string,
  { inputs = [], force = false }: WriteOptions,
): Promise<void> {
  const existing = statOf(file);
  if (!existing?.isFile()) return;
  for (const input of inputs) {
    const read = input === undefined ? undefined : statOf(input === '-' ? input : holderOf(input));
    if (read?.dev === existing.dev && read.ino === existing.ino) {
      throw new MinesweeperError('bad-option', text.isInput());
    }
  }
  if (!force && holdsGames(await readInput(file), file)) {
    throw new MinesweeperError('bad-option', text.holdsGames({ file }));
  }
}

function statOf(file: string): BigIntStats | undefined {
  try {
    return file === '-' ? fs.fstatSync(0, { bigint: true }) : fs.statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}
