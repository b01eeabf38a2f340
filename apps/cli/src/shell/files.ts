import { createReadStream, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { MAX_FILE_BYTES, messageOf, MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/files';

const CAUSES: Readonly<Record<string, (() => Message) | undefined>> = {
  ENOENT: text.noSuchFile,
  EISDIR: text.isFolder,
  ENOTDIR: text.notInFolder,
  EACCES: text.denied,
  EPERM: text.denied,
  EROFS: text.readOnlyDisk,
  ENOSPC: text.diskFull,
};

export function fileError(
  verb: 'read' | 'write',
  file: Message | string,
  error: unknown,
): MinesweeperError {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? '']?.() ?? messageOf(error);
  const failure = verb === 'read' ? text.cannotRead : text.cannotWrite;
  return new MinesweeperError('bad-file', failure({ file, cause }), { cause: error });
}

/** The part of a path that exists, which for `replays.zip/best.avf` is the zip. */
export function holderOf(path: string): string {
  let holder = path;
  while (!existsSync(holder) && dirname(holder) !== holder) holder = dirname(holder);
  return holder;
}

/** The bytes of a file, or of stdin for `-`, as they come. An error calls the file `name`. */
export async function* chunksOf(file: string, name: string = file): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw fileError('read', name, error);
  }
}

/** Reads a file, or stdin for `-`. It stops one chunk past the limit, which the readers refuse. */
export async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_FILE_BYTES) break;
  }
  return Buffer.concat(chunks);
}
