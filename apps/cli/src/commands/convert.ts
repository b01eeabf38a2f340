import { extname } from 'node:path';
import { MinesweeperError } from '@minesweeper/core';
import { convertFile, parseTarget, TARGETS, type TargetName } from '@minesweeper/formats/write';
import { format, listOf } from '@minesweeper/messages';
import { forceHelp } from '@minesweeper/messages/files';
import * as text from '@minesweeper/messages/tools';
import type { Command } from 'commander';
import { readFileOrGame } from '../replays/stored-game.ts';
import { addReadingOptions, asArgument, type ReadingFlags } from '../shell/board-options.ts';
import { askingByFlags, tellNotation } from '../shell/reading.ts';
import { checkReplaceable, writeWholeFile } from '../shell/write-file.ts';

interface ConvertFlags extends ReadingFlags {
  readonly to?: TargetName;
  readonly out?: string;
  readonly force?: boolean;
}

const choices = listOf(TARGETS, 'comma');

export function define(command: Command): void {
  command
    .description(format(text.convert()))
    .argument('<file>', format(text.fileOrGameHelp()))
    .option('--to <format>', format(text.toHelp({ choices })), asArgument(parseTarget))
    .option('--out <file>', format(text.outHelp()))
    .option('--force', format(forceHelp()));
  addReadingOptions(command).action(run);
}

async function run(file: string, { to, out = '-', mines, as, force }: ConvertFlags): Promise<void> {
  if (!to && !extname(out)) throw new MinesweeperError('bad-option', text.nameFormat({ choices }));
  const guards = { inputs: [file], force };
  if (out !== '-') await checkReplaceable(out, guards);
  const target = to ?? parseTarget(extname(out));
  const input = await readFileOrGame(file);
  const { bytes, isText, warnings, notation } = askingByFlags(() =>
    convertFile(input, target, { fileName: file, mines, as }),
  );

  if (out !== '-') await writeWholeFile(out, bytes, guards);
  else if (isText || !process.stdout.isTTY) process.stdout.write(bytes);
  else throw new MinesweeperError('bad-option', text.notText({ format: target.toUpperCase() }));
  tellNotation(notation);
  for (const warning of warnings) process.stderr.write(`${format(warning)}\n`);
}
