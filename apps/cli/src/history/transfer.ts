import { createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { MinesweeperError, printable } from '@minesweeper/core';
import { counted, type Store } from '@minesweeper/old-play';
import {
  exportCsv,
  exportHistory,
  importGames,
  importText,
  type ImportSource,
} from '@minesweeper/old-play/history';
import { walkFiles } from '../replays/walk.ts';
import { EXIT } from '../shell/failure.ts';
import { chunksOf, fileError } from '../shell/files.ts';
import { printLine } from '../shell/output.ts';
import { ProgressLine } from '../shell/progress-line.ts';

export async function exportTo(store: Store, file: string, csv: boolean): Promise<void> {
  // The first line is the header.
  let games = -1;
  async function* lines(): AsyncIterable<string> {
    for await (const line of csv ? exportCsv(store) : exportHistory(store)) {
      games++;
      yield line;
    }
  }
  if (file === '-') return pipeline(lines(), process.stdout, { end: false });
  try {
    await writeWhole(file, lines());
  } catch (error) {
    throw error instanceof MinesweeperError ? error : fileError('write', file, error);
  }
  await printLine(`Exported ${counted(games, 'game')} to ${printable(file)}.`);
}

export async function importFrom(store: Store, paths: readonly string[]): Promise<void> {
  const progress = new ProgressLine();
  const counts = await importGames(store, sourcesIn(paths), {
    onProgress: (soFar) => progress.show(() => importText(soFar)),
    onProblem: (text) => progress.say(`error: ${text}`),
  }).finally(() => progress.clear());
  if (counts.failed > 0) process.exitCode = EXIT.failed;
  await printLine(importText(counts));
}

/** The file may be last week's backup, so it is replaced only by one that is complete. */
async function writeWhole(file: string, lines: AsyncIterable<string>): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) return pipeline(lines, createWriteStream(file));
  const target = existing ? await realpath(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await pipeline(lines, createWriteStream(draft, { mode: existing?.mode }));
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

/** A history has no size limit, so it is streamed. */
function* sourcesIn(paths: readonly string[]): Iterable<ImportSource> {
  for (const { file } of walkFiles(paths)) yield { name: file, chunks: () => chunksOf(file, 'it') };
}
