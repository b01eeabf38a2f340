import { loadBot, type BotMaker } from '@minesweeper/arena';
import { Option } from 'commander';
import { asArgument } from '../shell/board-options.ts';

const MAX_EFFORT = 1_000_000;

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
  ).argParser(amountArgument('The effort', MAX_EFFORT));
}

/** Reads a decimal number above 0. */
export function amountArgument(what: string, most: number): (text: string) => number {
  return asArgument((text) => {
    const amount = /^\s*\d*\.?\d+\s*$/.test(text) ? Number(text) : NaN;
    if (amount > 0 && amount <= most) return amount;
    throw new Error(`${what} is a number above 0 and at most ${most}, like 0.5 or 4.`);
  });
}
