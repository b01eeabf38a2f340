import { MinesweeperError, printable } from '@minesweeper/core';
import { eachBoard, readStats, type Stats } from '@minesweeper/formats';
import { Option, type Command } from 'commander';
import { CSV, JSON_LINES, TABLE, type StatsRow } from '../replays/stats-rows.ts';
import { LATEST_GAME, readFileOrGame } from '../replays/stored-game.ts';
import { countFiles, walkFiles, type FoundFile } from '../replays/walk.ts';
import { EXIT } from '../shell/failure.ts';
import { printLine } from '../shell/output.ts';
import { ProgressLine } from '../shell/progress-line.ts';

interface StatsFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function define(command: Command): void {
  command
    .description('the figures of replays or boards, a row each')
    .argument('<files...>', 'files, folders of them, - for stdin, or "last" for the latest game')
    .option('--json', 'one JSON object a line')
    .addOption(new Option('--csv', 'comma-separated values').conflicts('json'))
    .action(run);
}

async function run(paths: string[], { json, csv }: StatsFlags): Promise<void> {
  const style = json ? JSON_LINES : csv ? CSV : TABLE;
  const progress = new ProgressLine({ logMs: 5000 });
  let header = style.header;
  let [done, failed] = [0, 0];
  // Counted only when first shown, so that a short run never walks its folders twice.
  let total: number | undefined;
  for (const found of filesAndGames(paths)) {
    const rows = await rowsOf(found);
    for (const row of rows) {
      const line = style.line(row);
      if ('error' in row) {
        progress.say(printable(`${row.file}: ${row.error}`));
        process.exitCode = EXIT.failed;
      }
      if (line !== undefined) {
        progress.makeWayForOutput();
        await printLine(header ? `${header}\n${line}` : line);
        header = undefined;
      }
    }
    done++;
    if (rows.some((row) => 'error' in row)) failed++;
    progress.show(() => `${done} of ${(total ??= countFiles(paths))} files`);
  }
  progress.clear();
  if (done === 0)
    throw new MinesweeperError('bad-file', `There are no files in ${paths.join(' or ')}.`);
  if (failed > 0 && done > 1) progress.say(`${failed} of ${done} files could not be read.`);
}

/** `last` names a game only as an argument: a folder may hold a file of that name. */
function* filesAndGames(paths: readonly string[]): Generator<FoundFile> {
  for (const path of paths) {
    for (const found of walkFiles([path])) {
      const isGame = path === LATEST_GAME && found.file === path;
      yield isGame ? { file: path, read: () => readFileOrGame(path) } : found;
    }
  }
}

async function rowsOf({ file, read }: FoundFile): Promise<StatsRow[]> {
  const failure = (error: unknown): StatsRow => {
    if (!(error instanceof MinesweeperError)) throw error;
    return { file, error: error.message };
  };
  const rowOf = (figures: () => Stats): StatsRow => {
    try {
      return { file, ...figures() };
    } catch (error) {
      return failure(error);
    }
  };
  try {
    const bytes = await read();
    return eachBoard(bytes, (board) => readStats(board, file)).map(rowOf);
  } catch (error) {
    return [failure(error)];
  }
}
