import { loadBot, type BotMaker } from '@minesweeper/arena';
import { checkEffort } from '@minesweeper/solver';
import { Option } from 'commander';
import { asArgument } from '../shell/board-options.ts';

/** The built library, which lies beside every file of the bundle. */
export const LIBRARY_URL: string = new URL('index.js', import.meta.url).href;

/** Turns a built-in bot's name or a module's file into a function that makes its Players. */
export function botFor(nameOrFile: string): Promise<BotMaker> {
  return loadBot(nameOrFile, { library: LIBRARY_URL });
}

export function effortOption(): Option {
  return new Option(
    '--effort <factor>',
    'trades time for strength in a bot that searches (default: 1)',
  ).argParser(decimalArgument('The effort', checkEffort));
}

/** Reads a decimal number, which `check` may refuse. */
export function decimalArgument(
  what: string,
  check: (amount: number) => unknown,
): (text: string) => number {
  return asArgument((text) => {
    if (!/^\s*\d*\.?\d+\s*$/.test(text)) throw new Error(`${what} is a number, like 0.5 or 4.`);
    check(Number(text));
    return Number(text);
  });
}
