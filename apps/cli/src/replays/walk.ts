import { opendirSync, readFileSync, statSync, type Dirent, type Stats } from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '@minesweeper/core';
import { fileError, readInput } from '../shell/files.ts';

export interface FoundFile {
  readonly file: string;
  /** Rejects for this file alone, so that the caller can report it and go on. */
  read(): Promise<Uint8Array>;
}

/** What file managers leave in folders, unasked. */
const CLUTTER = /^(\..*|thumbs\.db|desktop\.ini|__MACOSX)$/i;

/** The files named, and those in the folders named at any depth, in order of name. `-` is stdin. */
export function* walkFiles(paths: readonly string[]): Generator<FoundFile> {
  for (const path of paths) {
    if (path !== '-' && statOf(path)?.isDirectory()) yield* walkFolder(path);
    else yield found(path);
  }
}

export function countFiles(paths: readonly string[]): number {
  let count = 0;
  for (const files = walkFiles(paths); !files.next().done;) count++;
  return count;
}

function* walkFolder(folder: string): Generator<FoundFile> {
  let names: string[];
  try {
    names = listFolder(folder);
  } catch (error) {
    yield { file: folder, read: () => Promise.reject(fileError('read', folder, error)) };
    return;
  }
  for (const name of names) {
    if (name.endsWith('/')) yield* walkFolder(join(folder, name.slice(0, -1)));
    else yield found(join(folder, name));
  }
}

/** Names alone, a folder's with a slash: they are all that stays in memory during a walk. */
function listFolder(folder: string): string[] {
  const names: string[] = [];
  const entries = opendirSync(folder);
  try {
    for (let entry = entries.readSync(); entry; entry = entries.readSync()) {
      if (CLUTTER.test(entry.name)) continue;
      if (entry.isDirectory()) names.push(`${entry.name}/`);
      else if (isWorthReading(entry, folder)) names.push(entry.name);
    }
  } finally {
    entries.closeSync();
  }
  return names.sort();
}

// A link to a folder could lead in a circle, and a pipe could block for ever. A broken link is kept,
// to be reported.
function isWorthReading(entry: Dirent, folder: string): boolean {
  if (!entry.isSymbolicLink()) return entry.isFile();
  return statOf(join(folder, entry.name))?.isFile() ?? true;
}

function found(file: string): FoundFile {
  return { file, read: () => readQuickly(file) };
}

// A stream costs several times what a small replay does; it is for what may have no end.
async function readQuickly(file: string): Promise<Uint8Array> {
  const stats = file === '-' ? undefined : statOf(file);
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return readInput(file);
  try {
    return readFileSync(file);
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** Undefined where reading the path will say what is wrong with it. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
