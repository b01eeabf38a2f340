import { messageOf, MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/history';
import { BlobReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { chunksOf, type Chunks } from './chunks.ts';

/** A history file, a replay, or a zip of either. */
export interface ImportSource {
  readonly name: string;
  /** It lay in a folder or a zip, and was not picked by itself. */
  readonly isInFolder?: boolean;
  chunks(): Chunks;
  /** A zip lists its files at its end, so it can be read only from a source that has this. */
  blob?(): Blob | Promise<Blob>;
}

const MAX_UNPACKED_GIGABYTES = 2;
const MAX_ZIPPED_FILES = 250_000;

/** What file managers leave in folders and zips, unasked. */
const CLUTTER = /(^|[/\\])(\.[^./\\]|__MACOSX[/\\]|(thumbs\.db|desktop\.ini)$)/i;

/** Files that were picked or dropped in a browser, which may be all the files of a folder. */
export function fileSources(files: Iterable<File>): ImportSource[] {
  return Array.from(files, (file) => ({
    name: file.webkitRelativePath || file.name,
    isInFolder: (file.webkitRelativePath || file.name).includes('/'),
    chunks: () => chunksOf(file),
    blob: () => file,
  })).filter(({ name }) => !CLUTTER.test(name));
}

export function isZip(head: Uint8Array): boolean {
  const magic = String.fromCharCode(...head.subarray(0, 4));
  return magic === 'PK\x03\x04' || magic === 'PK\x05\x06';
}

/** The files in a zip. One that is too large is refused before anything is unpacked. */
export async function* sourcesInZip(zip: ImportSource): AsyncIterable<ImportSource> {
  if (!zip.blob) throw new MinesweeperError('bad-file', text.zipNotAFile());
  const reader = new ZipReader(new BlobReader(await zip.blob()), {
    useWebWorkers: false,
    checkCrc32: true,
  });
  try {
    // The list is read twice, because holding all of it would take several kilobytes a file.
    await checkSize(reader);
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory || CLUTTER.test(entry.filename)) continue;
      yield {
        name: `${zip.name}/${entry.filename}`,
        isInFolder: true,
        chunks: () => unpack(entry),
      };
    }
  } catch (error) {
    throw zipError(error);
  }
}

/** The library stops at a file that outgrows its stated size, so the stated sizes can be trusted. */
async function checkSize(reader: ZipReader<Blob>): Promise<void> {
  let [count, bytes] = [0, 0];
  for await (const entry of reader.getEntriesGenerator()) {
    if (++count > MAX_ZIPPED_FILES)
      throw new MinesweeperError('bad-file', text.zipTooMany({ count: MAX_ZIPPED_FILES }));
    if ((bytes += entry.uncompressedSize) > MAX_UNPACKED_GIGABYTES * 2 ** 30) {
      throw new MinesweeperError(
        'bad-file',
        text.zipTooLarge({ gigabytes: MAX_UNPACKED_GIGABYTES }),
      );
    }
  }
}

async function* unpack(entry: FileEntry): AsyncIterable<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const reader = readable.getReader();
  const written = entry.getData(writable);
  // An entry that is refused before its first byte, as an encrypted one is, never closes the stream.
  written.catch(() => reader.cancel().catch(() => undefined));
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    await written;
  } catch (error) {
    throw zipError(error);
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

function zipError(cause: unknown): MinesweeperError {
  if (cause instanceof MinesweeperError) return cause;
  return new MinesweeperError('bad-file', text.damagedZip({ cause: messageOf(cause) }), { cause });
}
