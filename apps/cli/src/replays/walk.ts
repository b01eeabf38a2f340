import { createReadStream, readdirSync, readFileSync, statSync, type BigIntStats } from 'node:fs';
import { join, sep } from 'node:path';
import { MAX_FILE_BYTES } from '@minesweeper/core';
import { fileError } from '../shell/files.ts';

export interface FoundFile {
  /** The path, to show. A name that is not UTF-8 has lost letters here, and cannot be opened by it. */
  readonly file: string;
  /** Rejects for this file alone, so that the caller can report it and go on. */
  read(): Promise<Uint8Array>;
}

export interface WalkedFile extends FoundFile {
  /** Reads a file of any length. An error calls the file `name`. */
  chunks(name?: string): AsyncIterable<Uint8Array>;
}

/** What file managers leave in folders, unasked. */
const CLUTTER = /^(\..*|thumbs\.db|desktop\.ini|__MACOSX)$/i;

/** The files named, and those in the folders named at any depth, in order of name. `-` is stdin. */
export function* walkFiles(paths: readonly string[]): Generator<WalkedFile> {
  for (const file of paths) {
    const path = Buffer.from(file);
    if (file !== '-' && statOf(path)?.isDirectory()) yield* walkFolder(file, path, new Set());
    else yield found(file, path);
  }
}

/** Lets a command load the reader of zips, which is slow to start, only when it meets one. */
export function hasZipName(file: string): boolean {
  return /\.zip$/i.test(file);
}

/** It stops one chunk past the limit, which the readers refuse. */
export async function readWhole(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    if ((size += chunk.length) > MAX_FILE_BYTES) break;
  }
  return parts.length === 1 ? parts[0] : Buffer.concat(parts);
}

export function countFiles(paths: readonly string[]): number {
  let count = 0;
  for (const files = walkFiles(paths); !files.next().done;) count++;
  return count;
}

/** Links to folders are followed. Each folder is entered once, so that they cannot lead in a circle. */
function* walkFolder(folder: string, path: Buffer, entered: Set<string>): Generator<WalkedFile> {
  let names: string[];
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    if (ino !== 0n && entered.has(`${dev}:${ino}`)) return;
    entered.add(`${dev}:${ino}`);
    // Latin-1 gives a character for each byte, so a name in any encoding keeps its bytes.
    names = readdirSync(path, 'latin1').filter((name) => !CLUTTER.test(name));
  } catch (error) {
    // Reading a folder fails too, but would give another cause.
    const fail = (name: string = folder): never => {
      throw fileError('read', name, error);
    };
    yield { file: folder, read: async () => fail(), chunks: fail };
    return;
  }
  for (const name of names.sort()) {
    const bytes = Buffer.from(name, 'latin1');
    const file = join(folder, bytes.toString());
    const inside = Buffer.concat([path, Buffer.from(sep), bytes]);
    const stats = statOf(inside);
    if (stats?.isDirectory()) yield* walkFolder(file, inside, entered);
    // A pipe could block for ever. A broken link is kept, to be reported.
    else if (stats?.isFile() ?? true) yield found(file, inside, stats);
  }
}

function found(file: string, path: Buffer, known?: BigIntStats): WalkedFile {
  async function* chunks(name: string = file): AsyncIterable<Uint8Array> {
    try {
      const stats = file === '-' ? undefined : (known ?? statOf(path));
      // A stream costs several times what a small replay does; it is for what may have no end.
      if (stats?.isFile() && stats.size <= MAX_FILE_BYTES) yield readFileSync(path);
      else yield* file === '-' ? process.stdin : createReadStream(path);
    } catch (error) {
      throw fileError('read', name, error);
    }
  }

  return { file, read: () => readWhole(chunks()), chunks };
}

/** Undefined where reading the path will say what is wrong with it. */
function statOf(path: Buffer): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
