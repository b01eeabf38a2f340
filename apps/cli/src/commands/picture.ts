import { examine } from '@minesweeper/coach';
import { positionOf, readFile, type Reading } from '@minesweeper/formats';
import { drawSvg } from '@minesweeper/formats/picture';
import { format } from '@minesweeper/messages';
import { forceHelp } from '@minesweeper/messages/files';
import * as text from '@minesweeper/messages/tools';
import type { Command } from 'commander';
import { readFileOrGame } from '../replays/stored-game.ts';
import { addReadingOptions, type ReadingFlags } from '../shell/board-options.ts';
import { printLine } from '../shell/output.ts';
import { askingByFlags, tellNotation } from '../shell/reading.ts';
import { writeWholeFile } from '../shell/write-file.ts';

interface PictureFlags extends ReadingFlags {
  readonly odds?: boolean;
  readonly hint?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

export function define(command: Command): void {
  command
    .description(format(text.picture()))
    .argument('<file>', format(text.fileOrGameHelp()))
    .option('--odds', format(text.oddsHelp()))
    .option('--hint', format(text.hintHelp()))
    .option('--out <file>', format(text.outHelp()))
    .option('--force', format(forceHelp()));
  addReadingOptions(command).action(run);
}

async function run(file: string, flags: PictureFlags): Promise<void> {
  const { mines, as, odds, hint, out = '-', force } = flags;
  const input = await readFileOrGame(file);
  const wanted = odds || hint ? 'position' : undefined;
  const reading = askingByFlags(() => readFile(input, { fileName: file, mines, as, wanted }));
  const svg = pictureOf(reading, flags);
  if (out === '-') await printLine(svg);
  else await writeWholeFile(out, `${svg}\n`, { inputs: [file], force });
  tellNotation(reading.notation);
}

/** Odds and hints are about what a player sees, so for them a board is shown as its game begins. */
function pictureOf(reading: Reading, { odds, hint }: PictureFlags): string {
  if (!odds && !hint) {
    const grid = reading.position ? undefined : reading.layout?.grid;
    return drawSvg(grid ? { grid } : { position: positionOf(reading) });
  }
  const position = positionOf(reading);
  const found = examine(position);
  return drawSvg(
    { position },
    { ...(odds && { odds: found.probabilities }), ...(hint && found.hint && { hint: found.hint }) },
  );
}
