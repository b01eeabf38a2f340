import { MinesweeperError, reasonOf } from '@minesweeper/core';
import { isZip, sourcesInZip } from '@minesweeper/storage/history';
import { sourcesIn } from './games-in.ts';
import { readWhole, type FoundFile } from './walk.ts';

/** The files in a zip, or the file itself if it is no zip. A zip that fails ends in a file that does. */
export async function* filesInZip(zip: FoundFile): AsyncIterable<FoundFile> {
  try {
    if (!isZip(await zip.read())) return yield zip;
    const [source] = sourcesIn([zip.file]);
    for await (const entry of sourcesInZip(source))
      yield { file: entry.name, read: () => readWhole(entry.chunks()) };
  } catch (error) {
    const failure = new MinesweeperError('bad-file', reasonOf(error), { cause: error });
    yield { file: zip.file, read: () => Promise.reject(failure) };
  }
}
