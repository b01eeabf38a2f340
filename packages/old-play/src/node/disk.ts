// No file is ever changed in place and none is locked: each is written under a name of its own and
// then moved, so a process may be killed anywhere and leave nothing that stops the next one.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, MinesweeperError } from '@minesweeper/core';
import { randomId } from '../round/deal.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the disk takes no file of this size',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
  ENOENT: 'it cannot be made',
};

const DRAFT_ENDING = '.tmp';
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

export function storageError(folder: string, error: unknown): MinesweeperError {
  if (error instanceof MinesweeperError) return error;
  const cause = CAUSES[codeOf(error)] ?? messageOf(error);
  const message = `Cannot use ${folder}: ${cause}. MINESWEEPER_HOME picks another folder.`;
  return new MinesweeperError('storage', message, { cause: error });
}

/** Undefined if what the job needs does not exist. */
export function ifPresent<T>(job: () => T): T | undefined {
  try {
    return job();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** For housekeeping, which a read-only disk may refuse without harm. */
export function ifPossible<T>(job: () => T): T | undefined {
  try {
    return job();
  } catch {
    return undefined;
  }
}

export function readText(file: string): string | undefined {
  return ifPresent(() => fs.readFileSync(file, 'utf8'));
}

export function namesIn(folder: string): string[] {
  return ifPresent(() => fs.readdirSync(folder)) ?? [];
}

/** 0 if there is no such file. */
export function changedAt(path: string): number {
  return fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

export function remove(file: string): void {
  ifPresent(() => fs.unlinkSync(file));
}

/** Runs a job that creates `file`, making its folder if need be. */
export function creating<T>(file: string, job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    makeFolder(dirname(file));
    return job();
  }
}

// Node's own recursive mkdir never returns from some folders that refuse a child, such as /proc.
function makeFolder(folder: string): void {
  const parent = dirname(folder);
  if (parent !== folder && !fs.existsSync(parent)) makeFolder(parent);
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Writes text under a new name that begins with `stem`, and returns that name. */
export function writeDraft(stem: string, text: string): string {
  const draft = `${stem}.${randomId()}${DRAFT_ENDING}`;
  try {
    creating(draft, () => fs.writeFileSync(draft, text));
    return draft;
  } catch (error) {
    ifPossible(() => remove(draft));
    throw error;
  }
}

/** Readers see the old text or the new, never a part. */
export function replaceFile(file: string, text: string, modified?: Date): void {
  const draft = writeDraft(file, text);
  try {
    if (modified) ifPossible(() => fs.utimesSync(draft, modified, modified));
    fs.renameSync(draft, file);
  } catch (error) {
    ifPossible(() => remove(draft));
    throw error;
  }
}

/** Clears away what killed processes left half done, once no live one can be at work on it. */
export function sweepDrafts(folder: string): void {
  for (const name of namesIn(folder).filter((name) => name.endsWith(DRAFT_ENDING))) {
    const draft = join(folder, name);
    if (Date.now() - changedAt(draft) > ABANDONED_AFTER_MS) ifPossible(() => remove(draft));
  }
}

/** Waits until a file or a folder would survive a power cut, where the system offers that. */
export async function flush(path: string, flags: 'r' | 'r+' = 'r+'): Promise<void> {
  const descriptor = ifPossible(() => fs.openSync(path, flags));
  if (descriptor === undefined) return;
  const error = await new Promise<Error | null>((resolve) => fs.fsync(descriptor, resolve));
  fs.closeSync(descriptor);
  if (error && !['EINVAL', 'ENOTSUP', 'EPERM'].includes(codeOf(error))) throw error;
}
