import { writeFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { MinesweeperError } from '@minesweeper/core';
import { convertFile, parseTarget, TARGETS, type TargetName } from '@minesweeper/formats/write';
import type { Command } from 'commander';
import { asArgument, countArgument } from '../shell/board-options.ts';
import { readFileOrGame } from '../replays/stored-game.ts';
import { fileError } from '../shell/files.ts';

interface ConvertFlags {
  readonly to?: TargetName;
  readonly out?: string;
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
    .option('--mines <count>', 'how many mines a position has', countArgument('The mine count'))
    .action(run);
}

async function run(file: string, { to, out = '-', mines }: ConvertFlags): Promise<void> {
  if (!to && !extname(out)) throw usage(`Name a format with --to: ${TARGETS.join(', ')}.`);
  if (out !== '-' && resolve(out) === resolve(file)) {
    throw usage('That would overwrite the file being read. Give --out another name.');
  }
  const target = to ?? parseTarget(extname(out));
  const { bytes, isText, warning } = convertFile(await readFileOrGame(file), target, {
    fileName: file,
    mines,
  });

  if (out !== '-') save(out, bytes);
  else if (isText || !process.stdout.isTTY) process.stdout.write(bytes);
  else throw usage(`${target.toUpperCase()} is not text. Name a file for it with --out.`);
  if (warning) process.stderr.write(`${warning}\n`);
}

function save(file: string, bytes: Uint8Array): void {
  try {
    writeFileSync(file, bytes);
  } catch (error) {
    throw fileError('write', file, error);
  }
}

function usage(message: string): MinesweeperError {
  return new MinesweeperError('bad-option', message);
}
