import { statSync } from 'node:fs';
import { checkChoice, MAX_FILE_BYTES, MinesweeperError, printable } from '@minesweeper/core';
import { eachInFile, readStats } from '@minesweeper/formats';
import { format, listOf, type Message } from '@minesweeper/messages';
import { readAs } from '@minesweeper/messages/notations';
import * as text from '@minesweeper/messages/tools';
import { Option, type Command } from 'commander';
import {
  csvStyle,
  jsonStyle,
  sortedBy,
  SORT_KEYS,
  speedTableStyle,
  tableStyle,
  type SortKey,
  type StatsRow,
} from '../replays/stats-rows.ts';
import { isFile, readFileOrGame } from '../replays/stored-game.ts';
import { countFiles, hasZipName, walkFiles, type FoundFile } from '../replays/walk.ts';
import { asArgument, asOption } from '../shell/board-options.ts';
import { EXIT } from '../shell/failure.ts';
import { printLine } from '../shell/output.ts';
import { ProgressLine } from '../shell/progress-line.ts';
import { askingByFlags } from '../shell/reading.ts';

interface StatsFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly speed?: boolean;
  readonly sort?: SortKey;
  readonly reverse?: boolean;
  readonly as?: string;
}

type Readable = Pick<FoundFile, 'file' | 'read'>;

export function define(command: Command): void {
  const parseKey = asArgument((key) => checkChoice(text.theSortKey(), key, SORT_KEYS));
  command
    .description(format(text.stats()))
    .argument('<files...>', format(text.statsFilesHelp()))
    .option('--json', format(text.jsonLinesHelp()))
    .addOption(new Option('--csv', format(text.csvHelp())).conflicts('json'))
    .option('--speed', format(text.speedHelp()))
    .option('--sort <key>', format(text.sortHelp()), parseKey)
    .option('--reverse', format(text.reverseHelp()))
    .addOption(asOption())
    .action(run);
}

async function run(
  paths: string[],
  { json, csv, speed, sort, reverse, as }: StatsFlags,
): Promise<void> {
  const style = json ? jsonStyle() : csv ? csvStyle() : speed ? speedTableStyle() : tableStyle();
  const progress = new ProgressLine({ logMs: 5000 });
  let header = style.header;
  const print = async (row: StatsRow): Promise<void> => {
    const line = style.line(row);
    if (line === undefined) return;
    progress.makeWayForOutput();
    await printLine(header ? `${header}\n${line}` : line);
    header = undefined;
  };

  // Rows are printed as they are read, and kept only if they have to be put in order.
  const kept: StatsRow[] = [];
  for await (const row of rowsIn(paths, as, progress)) {
    if (sort || reverse) kept.push(row);
    else await print(row);
  }
  for (const row of sortedBy(kept, sort, reverse)) await print(row);
  if (style.footer && header === undefined) await printLine(style.footer);
}

/** Reports on stderr how far it has come, and each file that needs a word. */
async function* rowsIn(
  paths: string[],
  as: string | undefined,
  progress: ProgressLine,
): AsyncGenerator<StatsRow> {
  const tell = (file: string, reason: Message): void =>
    progress.say(printable(format(text.inFile({ file, reason }))));
  let [done, failed] = [0, 0];
  // Counted only when first shown, so that a short run never walks its folders twice.
  let total: number | undefined;
  for (const found of filesAndGames(paths)) {
    let hasFailed = false;
    for await (const readRow of jobsIn(found, as)) {
      const row = readRow();
      if ('error' in row) {
        tell(row.file, row.error);
        hasFailed = true;
        process.exitCode = EXIT.failed;
      } else if (row.notation) tell(row.file, readAs({ notation: row.notation.label }));
      yield row;
    }
    done++;
    if (hasFailed) failed++;
    progress.show(() => format(text.statsProgress({ done, total: (total ??= countFiles(paths)) })));
  }
  progress.clear();
  if (done === 0)
    throw new MinesweeperError('bad-file', text.noFiles({ paths: listOf(paths, 'or') }));
  if (failed > 0 && done > 1) progress.say(format(text.someUnread({ failed, total: done })));
}

/** Only an argument can name a game: a folder may hold a file called `last`. */
function* filesAndGames(paths: readonly string[]): Generator<Readable> {
  for (const path of paths) {
    for (const found of walkFiles([path])) {
      const isGame = found.file === path && !isFile(path);
      yield isGame
        ? { file: path, read: () => readFileOrGame(path, { showsBoard: false }) }
        : found;
    }
  }
}

async function* jobsIn(found: Readable, as?: string): AsyncIterable<() => StatsRow> {
  if (!hasZipName(found.file)) return yield* jobsOf(found, as);
  const { filesInZip } = await import('../replays/files-in-zip.ts');
  for await (const inside of filesInZip(found)) yield* jobsOf(inside, as);
}

async function* jobsOf({ file, read }: Readable, as?: string): AsyncIterable<() => StatsRow> {
  const failure = (error: unknown): StatsRow => {
    if (!(error instanceof MinesweeperError) || error.code === 'bad-option') throw error;
    return { file, error: error.reason };
  };
  try {
    const bytes = await read();
    // Only a file on the disk can be read again from its start.
    if (bytes.length > MAX_FILE_BYTES && file !== '-' && isFile(file) && statSync(file).isFile()) {
      const { rowsOfLongHistory } = await import('../replays/long-history.ts');
      const rows = rowsOfLongHistory(file, bytes);
      if (rows) {
        for await (const row of rows) yield () => row;
        return;
      }
    }
    yield* eachInFile(bytes, (part) => readStats(part, file, as)).map((figures) => () => {
      try {
        return { file, ...askingByFlags(figures) };
      } catch (error) {
        return failure(error);
      }
    });
  } catch (error) {
    yield () => failure(error);
  }
}
