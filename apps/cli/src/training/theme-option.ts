import { MinesweeperError, PATTERNS, type Pattern } from '@minesweeper/core';
import { format, listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/puzzles';
import { Option } from 'commander';
import { asArgument } from '../shell/board-options.ts';

export function themeOption(): Option {
  return new Option('--theme <theme>', format(text.themeHelp()))
    .choices(PATTERNS)
    .argParser(asArgument(parseTheme));
}

function parseTheme(theme: string): Pattern {
  const known = PATTERNS.find((pattern) => pattern === theme.toLowerCase());
  if (known) return known;
  throw new MinesweeperError('bad-option', text.unknownTheme({ theme, themes: listOf(PATTERNS) }));
}
