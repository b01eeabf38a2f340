import { statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { MinesweeperError, printable } from '@minesweeper/core';
import { format, joined } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/scores-command';
import { noteExported } from '@minesweeper/play';
import {
  exportCsv,
  exportHistory,
  importGames,
  importText,
  lossByReplacing,
  type ImportCounts,
} from '@minesweeper/storage/history';
import type { NodeStore } from '@minesweeper/storage/node';
import { sourcesIn } from '../replays/games-in.ts';
import { EXIT } from '../shell/failure.ts';
import { chunksOf } from '../shell/files.ts';
import { printLine } from '../shell/output.ts';
import { ProgressLine } from '../shell/progress-line.ts';
import { checkReplaceable, writeWholeFile } from '../shell/write-file.ts';

export interface ExportFlags {
  readonly csv?: boolean;
  readonly force?: boolean;
}

const WRITE_LENGTH = 64 * 1024;

export async function exportTo(store: NodeStore, file: string, flags: ExportFlags): Promise<void> {
  const { csv: asCsv = /\.csv$/i.test(file), force = false } = flags;
  const write = asCsv ? exportCsv : exportHistory;
  if (!asCsv) await noteExported(store);
  if (file === '-') return pipeline(inPieces(write(store)), process.stdout, { end: false });

  const ids = new Set<string>();
  const progress = new ProgressLine();
  async function* contents(): AsyncIterable<string> {
    yield* inPieces(
      write(store, (id) => {
        ids.add(id);
        progress.show(() => format(text.exported({ count: ids.size, file: printable(file) })));
      }),
    );
    // Only now is it known which games were sound. A refusal here leaves the old file as it was.
    if (force || !statSync(file, { throwIfNoEntry: false })?.isFile()) return;
    const loss = await lossByReplacing(chunksOf(file), store, { ids, asCsv });
    if (!loss) return checkReplaceable(file, {});
    if (loss.games > 0)
      throw new MinesweeperError('bad-file', text.wouldLoseGames({ count: loss.games, file }));
    if (loss.others > 0) throw new MinesweeperError('bad-file', text.wouldLoseLines({ file }));
  }
  const inputs = ['', '-wal', '-shm'].map((suffix) => store.file + suffix);
  await writeWholeFile(file, contents(), { inputs, force: true }).finally(() => progress.clear());
  await printLine(format(text.exported({ count: ids.size, file: printable(file) })));
}

export async function importFrom(
  store: NodeStore,
  paths: readonly string[],
  player?: string,
): Promise<void> {
  const progress = new ProgressLine();
  const words = (counts: ImportCounts): string => format(joined(importText(counts)));
  const counts = await importGames(store, sourcesIn(paths), {
    player,
    onProgress: (soFar) => progress.show(() => words(soFar)),
    onOtherFile: (note) => progress.say(printable(format(note))),
    onProblem: (problem) => progress.say(printable(format(text.error({ problem })))),
  }).finally(() => progress.clear());
  const hasOnlyOtherFiles = counts.otherFiles > 0 && counts.added + counts.known === 0;
  if (counts.failed > 0 || hasOnlyOtherFiles) process.exitCode = EXIT.failed;
  await printLine(words(counts));
}

/** A write for each line would take longer than making the line does. */
async function* inPieces(lines: AsyncIterable<string>): AsyncIterable<string> {
  let waiting = '';
  for await (const line of lines) {
    waiting += line;
    if (waiting.length < WRITE_LENGTH) continue;
    yield waiting;
    waiting = '';
  }
  yield waiting;
}
