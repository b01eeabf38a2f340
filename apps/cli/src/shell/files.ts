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

/** Reads a file, or stdin for `-`. It stops one chunk past the limit, which the readers refuse. */
export async function readInput(file: string, limit: number = MAX_FILE_BYTES): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > limit) break;
    }
  } catch (error) {
    throw fileError('read', file, error);
  }
  return Buffer.concat(chunks);
}
