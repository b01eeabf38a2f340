import { extname } from 'node:path';
import { MinesweeperError } from '@minesweeper/core';
import { convertFile, parseTarget, TARGETS, type TargetName } from '@minesweeper/formats/write';
import { format } from '@minesweeper/messages';
import * as filesText from '@minesweeper/messages/files';
import type { Command } from 'commander';
import { asArgument, countArgument } from '../shell/board-options.ts';
import { readFileOrGame } from '../replays/stored-game.ts';
import { checkReplaceable, writeWholeFile } from '../shell/write-file.ts';

interface ConvertFlags {
  readonly to?: TargetName;
  readonly out?: string;
  readonly force?: boolean;
  readonly mines?: number;
}

export function define(command: Command): void {
  command
    .description('write a replay, board or position in another format')
    .argument('<file>', 'a file, - for stdin, the id of a stored game, or "last"')
    .option(
      '--to <format>',
      `${TARGETS.join(', ')} (default: by the extension of --out)`,
      asArgument(parseTarget),
    )
    .option('--out <file>', 'the file to write (default: stdout)')
    .option('--force', format(filesText.forceHelp()))
    .option('--mines <count>', 'how many mines a position has', countArgument('The mine count'))
    .action(run);
}

async function run(file: string, { to, out = '-', mines, force }: ConvertFlags): Promise<void> {
  if (!to && !extname(out)) throw usage(`Name a format with --to: ${TARGETS.join(', ')}.`);
  const guards = { inputs: [file], force };
  if (out !== '-') await checkReplaceable(out, guards);
  const target = to ?? parseTarget(extname(out));
  const { bytes, isText, warning } = convertFile(await readFileOrGame(file), target, {
    fileName: file,
    mines,
  });

  if (out !== '-') await writeWholeFile(out, bytes, guards);
  else if (isText || !process.stdout.isTTY) process.stdout.write(bytes);
  else throw usage(`${target.toUpperCase()} is not text. Name a file for it with --out.`);
  if (warning) process.stderr.write(`${warning}\n`);
}

function usage(message: string): MinesweeperError {
  return new MinesweeperError('bad-option', message);
}
