import { createReadStream } from 'node:fs';
import { MAX_FILE_BYTES, messageOf, MinesweeperError } from '@minesweeper/core';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function fileError(verb: 'read' | 'write', file: string, error: unknown): MinesweeperError {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new MinesweeperError('bad-file', `Cannot ${verb} ${file}: ${cause}.`, { cause: error });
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
