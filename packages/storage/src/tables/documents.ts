// A document's key is the JSON of its kind, player and key, so those of one kind lie together.
import { playerName } from '@minesweeper/scores';
import type { PlayerDocument } from '../store.ts';
import { parseRow, type KeyRange, type Tables } from './tables.ts';

type DocumentName = Pick<PlayerDocument, 'player' | 'kind' | 'key'>;

const CACHES = { after: '["cache:', before: '["cache;' };

function keyOf({ kind, player, key }: DocumentName): string {
  return JSON.stringify([kind, playerName(player), key]);
}

export async function getDocument(
  tables: Tables,
  name: DocumentName,
): Promise<PlayerDocument | undefined> {
  return parseRow(await tables.documents.get(keyOf(name)));
}

export function documentsOf(
  tables: Tables,
  player: string,
  kind: string,
): Promise<PlayerDocument[]> {
  // After the comma, every key goes on with a quotation mark, and `#` is the next character.
  const start = `${JSON.stringify([kind, playerName(player)]).slice(0, -1)},`;
  return listDocuments(tables, { after: start, before: `${start}#` });
}

export async function allDocuments(tables: Tables): Promise<PlayerDocument[]> {
  return [
    ...(await listDocuments(tables, { before: CACHES.after })),
    ...(await listDocuments(tables, { after: CACHES.before })),
  ];
}

export function putDocument(tables: Tables, document: PlayerDocument): Promise<void> {
  const text = JSON.stringify({ ...document, player: playerName(document.player) });
  return tables.documents.put(keyOf(document), text);
}

/** Returns how many were later than those stored, and so were written. */
export async function mergeDocuments(
  tables: Tables,
  documents: readonly PlayerDocument[],
): Promise<number> {
  let written = 0;
  for (const document of documents) {
    const stored = await getDocument(tables, document);
    if (stored && stored.updatedAt >= document.updatedAt) continue;
    await putDocument(tables, document);
    written++;
  }
  return written;
}

/** Removes a player's documents, and returns them. */
export async function takeDocuments(tables: Tables, player: string): Promise<PlayerDocument[]> {
  const own = (await allDocuments(tables)).filter((document) => document.player === player);
  for (const document of own) await tables.documents.delete(keyOf(document));
  return own;
}

export async function dropCaches(tables: Tables): Promise<void> {
  for (const [key] of await tables.documents.list(CACHES)) await tables.documents.delete(key);
}

async function listDocuments(tables: Tables, range: KeyRange): Promise<PlayerDocument[]> {
  const rows = await tables.documents.list(range);
  return rows.flatMap(([, text]) => parseRow<PlayerDocument>(text) ?? []);
}
