import type { Store } from '../store.ts';
import { linesOf, peek, type Chunks } from './chunks.ts';
import { HEAD_BYTES, isCsvExport, isHistory, readGames } from './read-games.ts';

/** What an export has written. */
export interface Exported {
  readonly ids: ReadonlySet<string>;
  readonly asCsv: boolean;
}

/**
 * How many games, and how many other items, would be lost if an export replaced a file. Undefined
 * if the file is no earlier export, so that the caller must judge it by other means.
 */
export async function lossByReplacing(
  file: Chunks,
  store: Store,
  { ids, asCsv }: Exported,
): Promise<{ games: number; others: number } | undefined> {
  const { head, all, close } = await peek(file, HEAD_BYTES);
  const loss = { games: 0, others: 0 };
  if (isCsvExport(head)) {
    let isHeader = true;
    for await (const line of linesOf(head, all)) {
      const id = /^"?'?([\w-]+)/.exec(line ?? '')?.[1];
      if (id && !isHeader && !ids.has(id)) loss.games++;
      isHeader = false;
    }
    return loss;
  }
  // Figures can stand in for figures, but never for games.
  if (asCsv || !isHistory(head)) return void (await close());
  const unknownLines = new Set(await store.unknownLines());
  for await (const found of readGames(all, '')) {
    if ('record' in found) {
      if (!ids.has(found.record.id) && !(await store.has(found.record))) loss.games++;
    } else if ('document' in found) {
      const { player, kind, key, updatedAt } = found.document;
      const stored = await store.document(player, kind, key);
      if (!stored || stored.updatedAt < updatedAt) loss.others++;
    } else if ('problem' in found || !unknownLines.has(found.unknownLine)) loss.others++;
  }
  return loss;
}
