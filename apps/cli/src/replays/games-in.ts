import { openAsBlob } from 'node:fs';
import { MinesweeperError, printable, type GameRecord } from '@minesweeper/core';
import { format, listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/coach-commands';
import { contentsOf, type ImportSource } from '@minesweeper/storage/history';
import { EXIT } from '../shell/failure.ts';
import type { ProgressLine } from '../shell/progress-line.ts';
import { countFiles, walkFiles } from './walk.ts';

/**
 * The games in replays, exported histories, zips and folders of them, one at a time. What cannot be
 * read is named on stderr and skipped, and the exit status is then 1.
 */
export async function* gamesIn(
  paths: readonly string[],
  progress: ProgressLine,
): AsyncIterable<{ file: string; record: GameRecord }> {
  let [done, games] = [0, 0];
  // Counted only when first shown, so that a short run never walks its folders twice.
  let total: number | undefined;
  for (const source of sourcesIn(paths)) {
    for await (const found of contentsOf([source])) {
      if ('problem' in found) {
        progress.say(printable(format(found.problem)));
        process.exitCode = EXIT.failed;
      } else if ('record' in found) {
        games++;
        yield { file: source.name, record: found.record };
      }
      progress.show(() =>
        format(text.filesDone({ done, total: (total ??= countFiles(paths)), games })),
      );
    }
    done++;
  }
  progress.clear();
  if (games === 0)
    throw new MinesweeperError('bad-file', text.noGamesIn({ paths: listOf(paths, 'or') }));
}

export function* sourcesIn(paths: readonly string[]): Iterable<ImportSource> {
  for (const found of walkFiles(paths)) {
    const { file } = found;
    yield {
      name: file,
      chunks: () => found.chunks(),
      ...(file !== '-' && { blob: () => openAsBlob(file) }),
    };
  }
}
