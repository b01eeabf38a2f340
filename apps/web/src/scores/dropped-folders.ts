import { printable, reasonOf } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { inFile } from '@minesweeper/messages/history';

/** What was picked or dropped. Only a drop that holds a folder gives entries. */
export type Dropped = readonly (File | FileSystemEntry)[];

export interface FoundFiles {
  readonly files: File[];
  /** Each names a file or a folder that the browser could not open. */
  readonly problems: Message[];
}

/** Every file, however deep its folder. One from a folder has its path for a name. */
export async function filesIn(dropped: Dropped, signal: AbortSignal): Promise<FoundFiles> {
  const found: FoundFiles = { files: [], problems: [] };
  async function visit(entry: FileSystemEntry): Promise<void> {
    const path = entry.fullPath.slice(1);
    try {
      if (entry.isFile) {
        const file = await new Promise<File>((give, fail) =>
          (entry as FileSystemFileEntry).file(give, fail),
        );
        return void found.files.push(new File([file], path));
      }
      // A folder is listed a part at a time, and an empty part is its end.
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      while (!signal.aborted) {
        const part = await new Promise<FileSystemEntry[]>((give, fail) =>
          reader.readEntries(give, fail),
        );
        if (part.length === 0) return;
        await Promise.all(part.map(visit));
      }
    } catch (error) {
      found.problems.push(inFile({ file: printable(path), problem: reasonOf(error) }));
    }
  }
  for (const one of dropped) {
    if (one instanceof File) found.files.push(one);
    else await visit(one);
  }
  return found;
}
