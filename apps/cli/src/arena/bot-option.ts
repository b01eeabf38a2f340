import { loadBot, type BotMaker } from '@minesweeper/arena';
import { MinesweeperError } from '@minesweeper/core';
import { format, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/arena';
import { checkEffort } from '@minesweeper/solver';
import { Option } from 'commander';
import { asArgument } from '../shell/board-options.ts';

/** The built library, which lies beside every file of the bundle. */
export const LIBRARY_URL: string = new URL('index.js', import.meta.url).href;

const MAX_TIMEOUT_SECONDS = 86_400;

/** Turns a built-in bot's name or a bot's file into a function that makes its Players. */
export function botFor(nameOrFile: string): Promise<BotMaker> {
  return loadBot(nameOrFile, { library: LIBRARY_URL });
}

export function effortOption(): Option {
  return new Option('--effort <factor>', format(text.effortHelp())).argParser(
    decimalArgument(text.theEffort(), checkEffort),
  );
}

export function timeoutOption(defaultMs: number): Option {
  const help = format(text.timeoutHelp({ seconds: defaultMs / 1000 }));
  return new Option('--timeout <seconds>', help).argParser(
    decimalArgument(text.theTimeout(), (seconds) => {
      if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return;
      throw new MinesweeperError('bad-option', text.badTimeout({ most: MAX_TIMEOUT_SECONDS }));
    }),
  );
}

/** Reads a decimal number, which `check` may refuse. */
function decimalArgument(
  what: Message,
  check: (amount: number) => unknown,
): (typed: string) => number {
  return asArgument((typed) => {
    if (!/^\s*\d*\.?\d+\s*$/.test(typed))
      throw new MinesweeperError('bad-option', text.notADecimal({ what }));
    check(Number(typed));
    return Number(typed);
  });
}
