import { printable, reasonOf, type GameRecord } from '@minesweeper/core';
import { mayHoldGames } from '@minesweeper/formats';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/history';
import { playerName } from '@minesweeper/scores';
import type { PlayerDocument, Store } from '../store.ts';
import { BATCH_LIMITS } from '../tables/games.ts';
import { peek } from './chunks.ts';
import { HEAD_BYTES, readGames, type SizedFound } from './read-games.ts';
import { isZip, sourcesInZip, type ImportSource } from './sources.ts';

export interface ImportCounts {
  readonly added: number;
  /** Games that the history had already. */
  readonly known: number;
  /** Lines and files that could not be read. */
  readonly failed: number;
  /** Files in folders and zips that are no replay or history, such as a readme. */
  readonly otherFiles: number;
  /** Players' documents that were new, or later than those stored. */
  readonly documents: number;
  /** Whether the signal ended the import early. */
  readonly stopped: boolean;
}

export interface ImportOptions {
  /** Whose the games and documents are that carry no name, as in a friend's history. */
  readonly player?: string;
  /** Stops the import. What was read until then is stored. */
  readonly signal?: AbortSignal;
  /** Hears of each file or line that is skipped, by name. */
  readonly onProblem?: (problem: Message) => void;
  /** Hears of each of the `otherFiles`, by name. */
  readonly onOtherFile?: (note: Message) => void;
  readonly onProgress?: (counts: ImportCounts) => void;
}

/** A slow import stores what it has this often, so that its progress shows. */
const BATCH_MS = 1000;

/** What cannot be read is reported and the rest goes on. It rejects only if the Store fails. */
export async function importGames(
  store: Store,
  sources: Iterable<ImportSource> | AsyncIterable<ImportSource>,
  { player, signal, onProblem, onOtherFile, onProgress }: ImportOptions = {},
): Promise<ImportCounts> {
  const counts = { added: 0, known: 0, failed: 0, otherFiles: 0, documents: 0, stopped: false };
  const players = new Set<string>();
  const named = <T extends { player?: string }>(item: T): T =>
    player && !playerName(item.player) ? { ...item, player } : item;
  let batch = emptyBatch();

  async function storeBatch(): Promise<void> {
    const { records, documents, unknownLines } = batch;
    const added = await store.add(records);
    if (added > 0) for (const record of records) players.add(playerName(record.player));
    counts.added += added;
    counts.known += records.length - added;
    if (documents.length > 0) counts.documents += await store.mergeDocuments(documents);
    if (unknownLines.length > 0) await store.keepUnknownLines(unknownLines);
    batch = emptyBatch();
    onProgress?.({ ...counts });
  }

  for await (const found of contentsOf(sources)) {
    if ((counts.stopped = signal?.aborted ?? false)) break;
    if ('record' in found) batch.records.push(named(found.record));
    else if ('document' in found) batch.documents.push(named(found.document));
    else if ('unknownLine' in found) batch.unknownLines.push(found.unknownLine);
    else if ('otherFile' in found) {
      counts.otherFiles++;
      onOtherFile?.(found.otherFile);
    } else {
      counts.failed++;
      onProblem?.(found.problem);
    }
    batch.bytes += found.bytes;
    const isFull = batch.bytes >= BATCH_LIMITS.bytes || batch.records.length >= BATCH_LIMITS.games;
    if (isFull || performance.now() > batch.dueAt) await storeBatch();
  }
  await storeBatch();
  // Older games make the Store rebuild its summaries: better now than at the end of the next game.
  if (counts.added > 0) for (const scope of [undefined, ...players]) await store.summary(scope);
  return counts;
}

/** What an import added and skipped, as sentences to show one after another. */
export function importText(counts: ImportCounts): Message[] {
  const { added, known, failed, otherFiles, documents, stopped } = counts;
  return [
    text.imported({ count: added }),
    known > 0 && text.known({ count: known }),
    failed > 0 && text.failed({ count: failed }),
    otherFiles > 0 && text.otherFiles({ count: otherFiles }),
    documents > 0 && text.documents({ count: documents }),
    stopped && text.stopped(),
  ].filter((sentence) => sentence !== false);
}

interface Batch {
  readonly records: GameRecord[];
  readonly documents: PlayerDocument[];
  readonly unknownLines: string[];
  readonly dueAt: number;
  bytes: number;
}

function emptyBatch(): Batch {
  return {
    records: [],
    documents: [],
    unknownLines: [],
    dueAt: performance.now() + BATCH_MS,
    bytes: 0,
  };
}

/** Says that a file was passed over, which is no failure. */
interface OtherFile {
  readonly otherFile: Message;
  readonly bytes: 0;
}

type FoundInFile = (SizedFound | OtherFile) & { readonly file: string };

/** Everything in the sources, one thing at a time. Each comes with the name of its file. */
export async function* contentsOf(
  sources: Iterable<ImportSource> | AsyncIterable<ImportSource>,
): AsyncIterable<FoundInFile> {
  for await (const source of sources) {
    const file = source.name;
    const inFile = (problem: Message): FoundInFile => ({
      file,
      problem: text.inFile({ file: printable(file), problem }),
      bytes: 0,
    });
    // Kept for the case that reading fails, to tell a damaged replay from a file of another kind.
    let start: Uint8Array | undefined;
    try {
      const { head, all, close } = await peek(source.chunks(), HEAD_BYTES);
      if (isZip(head)) {
        await close();
        yield* contentsOf(sourcesInZip(source));
        continue;
      }
      start = head;
      for await (const found of readGames(all, file)) {
        start = undefined;
        yield 'problem' in found ? inFile(found.problem) : { ...found, file };
      }
    } catch (error) {
      yield source.isInFolder && start && !mayHoldGames(start, file)
        ? { file, otherFile: text.otherFile({ file: printable(file) }), bytes: 0 }
        : inFile(reasonOf(error));
    }
  }
}
