import { MinesweeperError, PATTERNS, type Pattern } from '@minesweeper/core';
import { format, listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/puzzles';
import { Option } from 'commander';
import { asArgument } from '../shell/board-options.ts';

export function themeOption(): Option {
  const help = format(text.themeHelp({ themes: listOf(PATTERNS, 'or') }));
  return new Option('--theme <theme>', help).argParser(asArgument(parseTheme));
}

function parseTheme(theme: string): Pattern {
  const known = PATTERNS.find((pattern) => pattern === theme.toLowerCase());
  if (known) return known;
  throw new MinesweeperError('bad-option', text.unknownTheme({ theme, themes: listOf(PATTERNS) }));
}
