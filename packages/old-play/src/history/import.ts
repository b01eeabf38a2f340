import { messageOf, printable, type GameRecord } from '@minesweeper/core';
import type { Store } from '../store/store.ts';
import { counted } from '../wording/figures.ts';
import { chunksOf, type Chunks } from './chunks.ts';
import { readGames, type Found } from './read-games.ts';

/** A history file or a replay. */
export interface ImportSource {
  readonly name: string;
  chunks(): Chunks;
}

export interface ImportCounts {
  readonly added: number;
  /** Games that the history had already. */
  readonly known: number;
  /** Lines and files that could not be read. */
  readonly failed: number;
}

export interface ImportListener {
  /** A sentence that names the file, and the line if there is one. */
  onProblem?(text: string): void;
  onProgress?(counts: ImportCounts): void;
}

/** Games are stored this many at a time: enough to share the wait for the disk, and no more. */
const BATCH = 100;

export function fileSource(file: File): ImportSource {
  return { name: file.name, chunks: () => chunksOf(file) };
}

/** What cannot be read is reported and the rest goes on. It rejects only if the Store fails. */
export async function importGames(
  store: Store,
  sources: Iterable<ImportSource> | AsyncIterable<ImportSource>,
  { onProblem, onProgress }: ImportListener = {},
): Promise<ImportCounts> {
  const counts = { added: 0, known: 0, failed: 0 };
  const batch: GameRecord[] = [];
  const storeBatch = async (): Promise<void> => {
    const records = batch.splice(0);
    const added = await store.add(records);
    counts.added += added;
    counts.known += records.length - added;
    onProgress?.({ ...counts });
  };
  for await (const source of sources) {
    for await (const found of gamesIn(source)) {
      if ('problem' in found) {
        counts.failed++;
        onProblem?.(printable(`${source.name}: ${found.problem}`));
      } else if (batch.push(found.record) === BATCH) await storeBatch();
    }
  }
  if (batch.length > 0) await storeBatch();
  // Older games make the Store rebuild its summary: better now than at the end of the next game.
  if (counts.added > 0) await store.summary();
  return counts;
}

export function importText({ added, known, failed }: ImportCounts): string {
  return [
    `Imported ${counted(added, 'game')}.`,
    known > 0 && `${known} ${known === 1 ? 'was' : 'were'} in the history already.`,
    failed > 0 && `${failed} could not be read.`,
  ]
    .filter(Boolean)
    .join(' ');
}

async function* gamesIn(source: ImportSource): AsyncIterable<Found> {
  try {
    yield* readGames(source.chunks(), source.name);
  } catch (error) {
    yield { problem: messageOf(error) };
  }
}
