import { MinesweeperError, printable } from '@minesweeper/core';
import { readStats } from '@minesweeper/formats';
import { Option, type Command } from 'commander';
import { FileProgress } from '../replays/progress.ts';
import { CSV, JSON_LINES, TABLE, type StatsRow } from '../replays/stats-rows.ts';
import { walkFiles, type FoundFile } from '../replays/walk.ts';
import { EXIT } from '../shell/failure.ts';
import { printLine } from '../shell/output.ts';

interface StatsFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function define(command: Command): void {
  command
    .description('the figures of replays or boards, a row each')
    .argument('<files...>', 'files, folders of them, or - for stdin')
    .option('--json', 'one JSON object a line')
    .addOption(new Option('--csv', 'comma-separated values').conflicts('json'))
    .action(run);
}

async function run(paths: string[], { json, csv }: StatsFlags): Promise<void> {
  const style = json ? JSON_LINES : csv ? CSV : TABLE;
  const progress = new FileProgress(paths);
  let header = style.header;
  for (const found of walkFiles(paths)) {
    const row = await rowOf(found);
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
    progress.count('error' in row);
  }
  progress.finish();
}

async function rowOf({ file, read }: FoundFile): Promise<StatsRow> {
  try {
    return { file, ...readStats(await read(), file) };
  } catch (error) {
    if (!(error instanceof MinesweeperError)) throw error;
    return { file, error: error.message };
  }
}
