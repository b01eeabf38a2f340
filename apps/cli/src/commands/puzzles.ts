import { randomBytes } from 'node:crypto';
import { nextPuzzle } from '@minesweeper/coach';
import { PATTERNS, type Pattern } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/puzzles';
import type { Command } from 'commander';
import { countArgument } from '../shell/board-options.ts';
import { printJson } from '../shell/output.ts';
import { themeOption } from '../training/theme-option.ts';

interface Flags {
  readonly count: number;
  readonly theme?: Pattern;
  readonly seed?: string;
  readonly rating?: number;
}

const HIGHEST_RATING = 4000;

export function define(command: Command): void {
  command
    .description(format(text.commandHelp()))
    .option('--count <n>', format(text.countHelp()), countArgument(text.theCount(), 1), 1)
    .addOption(themeOption())
    .option('--seed <text>', format(text.seedHelp()))
    .option(
      '--rating <n>',
      format(text.ratingHelp()),
      countArgument(text.theRating(), 0, HIGHEST_RATING),
    )
    .option('--json', format(text.jsonHelp()))
    .action(async (flags: Flags) => {
      const { count, seed = randomBytes(8).toString('hex') } = flags;
      for (let index = 0; index < count; index++) {
        const inTurn = flags.rating === undefined ? PATTERNS[index % PATTERNS.length] : undefined;
        const { id, theme, rating, width, height, mines, rows, safe, best } = nextPuzzle({
          seed: `${index}:${seed}`,
          theme: flags.theme ?? inTurn,
          rating: flags.rating,
        });
        await printJson({ id, theme, rating, width, height, mines, rows, safe, best });
      }
    });
}
