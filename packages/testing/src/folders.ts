import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repositoryRoot: string = fileURLToPath(new URL('../../..', import.meta.url));

const scratchFolders: string[] = [];

/** An empty folder that is removed when the process ends. */
export function scratchFolder(): string {
  if (scratchFolders.length === 0) process.once('exit', removeScratchFolders);
  const folder = mkdtempSync(join(tmpdir(), 'minesweeper-'));
  scratchFolders.push(folder);
  return folder;
}

export function removeScratchFolders(): void {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** Reference data that others made is kept beside the repository. Undefined, and said, if absent. */
export function referenceData(path: string): string | undefined {
  const found = join(repositoryRoot, '..', 'shared', path);
  if (existsSync(found)) return found;
  console.warn(`Skipped: the tests against the reference data "${path}", which is not here.`);
  return undefined;
}
