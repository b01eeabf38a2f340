import { openAsBlob } from 'node:fs';
import { MinesweeperError, printable, type GameRecord } from '@minesweeper/core';
import { format, listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/coach-commands';
import { contentsOf, fingerprintsOf, type ImportSource } from '@minesweeper/storage/history';
import { EXIT } from '../shell/failure.ts';
import type { ProgressLine } from '../shell/progress-line.ts';
import { countFiles, walkFiles } from './walk.ts';

interface NamedGame {
  /** The name that `gameInside` finds it by, if it is not a file of its own. */
  readonly file: string;
  readonly record: GameRecord;
}

/**
 * The games in replays, exported histories, zips and folders of them, one at a time. What cannot be
 * read is named on stderr and skipped, and the exit status is then 1.
 */
export async function* gamesIn(
  paths: readonly string[],
  progress: ProgressLine,
): AsyncIterable<NamedGame> {
  let [done, games] = [0, 0];
  // Counted only when first shown, so that a short run never walks its folders twice.
  let total: number | undefined;
  for (const source of sourcesIn(paths)) {
    for await (const found of namedGames(source)) {
      if ('problem' in found) {
        progress.say(printable(format(found.problem)));
        process.exitCode = EXIT.failed;
      } else if ('otherFile' in found) progress.say(printable(format(found.otherFile)));
      else {
        games++;
        yield found;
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

/** Gives a test that passes each game once, even if it comes again in another format. */
export function firstSightings(): (record: GameRecord) => boolean {
  const seen = new Set<string>();
  return (record) => {
    const { own, copies } = fingerprintsOf(record);
    if ([record.id, ...copies].some((key) => seen.has(key))) return false;
    seen.add(record.id).add(own);
    return true;
  };
}

/** The game called `name` in a zip, a history or a set of replays. */
export async function gameInside(holder: string, name: string): Promise<GameRecord | undefined> {
  for (const source of sourcesIn([holder])) {
    for await (const found of namedGames(source))
      if ('record' in found && found.file === name) return found.record;
  }
  return undefined;
}

/** A game is named `ZIP/FILE` in a zip, and `FILE/ID` where its file holds others too. */
async function* namedGames(
  source: ImportSource,
): AsyncIterable<NamedGame | { problem: Message } | { otherFile: Message }> {
  const named = ({ file, record }: NamedGame, hasOthers: boolean): NamedGame => ({
    file: hasOthers ? `${file}/${record.id}` : file,
    record,
  });
  // Each game waits for the next, which shows whether it was alone in its file.
  let waiting: NamedGame | undefined;
  let followsAnother = false;
  for await (const found of contentsOf([source])) {
    if ('problem' in found || 'otherFile' in found) yield found;
    if (!('record' in found)) continue;
    const isSameFile: boolean = waiting?.file === found.file;
    if (waiting) yield named(waiting, followsAnother || isSameFile);
    [waiting, followsAnother] = [found, isSameFile];
  }
  if (waiting) yield named(waiting, followsAnother);
}

export function* sourcesIn(paths: readonly string[]): Iterable<ImportSource> {
  const picked = new Set(paths);
  for (const found of walkFiles(paths)) {
    const { file } = found;
    yield {
      name: file,
      isInFolder: !picked.has(file),
      chunks: () => found.chunks(),
      ...(file !== '-' && { blob: () => openAsBlob(file) }),
    };
  }
}
