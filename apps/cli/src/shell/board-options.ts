import { existsSync } from 'node:fs';
import {
  FIRST_MOVES,
  GRADES,
  MinesweeperError,
  parseCount,
  parseSize,
  PRESETS,
  reasonOf,
  type BoardChoice,
  type FirstMove,
  type Grade,
  type Preset,
  type Size,
} from '@minesweeper/core';
import type { Layout } from '@minesweeper/formats';
import { format, type Message } from '@minesweeper/messages';
import * as rulesText from '@minesweeper/messages/rules';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { readInput } from './files.ts';

/** The board options as commander gives them. */
export interface BoardFlags {
  readonly preset?: Preset;
  readonly size?: Size;
  readonly mines?: number;
  readonly firstMove?: FirstMove;
  readonly cascade: boolean;
  readonly seed?: string;
  readonly guess: boolean;
  readonly grade?: Grade;
  readonly board?: string;
  readonly code?: string;
}

const DEALING = ['size', 'mines', 'seed', 'guess', 'grade'];

export function addBoardOptions(command: Command, defaultPreset: Preset): Command {
  return command
    .addOption(
      new Option('--preset <name>', `a standard board (default: ${defaultPreset})`).choices(
        PRESETS,
      ),
    )
    .option('--size <WxH>', 'a custom board', asArgument(parseSize))
    .option('--mines <count>', 'how many mines', countArgument('The mine count'))
    .addOption(
      new Option(
        '--first-move <rule>',
        'the first open may be a mine; is safe; has a clear 3x3',
      ).choices(FIRST_MOVES),
    )
    .option('--no-cascade', 'an open shows that one cell only')
    .option('--seed <text>', 'the same seed, options and first move give the same boards')
    .option('--no-guess', 'boards that logic alone solves')
    .addOption(new Option('--grade <grade>', 'no-guess boards of this grade').choices(GRADES))
    .addOption(
      new Option('--board <file>', 'the layout in this file').conflicts([...DEALING, 'code']),
    )
    .addOption(
      new Option('--code <code>', 'the layout in this share code or link').conflicts(DEALING),
    );
}

/** What the flags ask for; a flag that was not given stays undefined. */
export function choiceOf(flags: BoardFlags): BoardChoice {
  return {
    preset: flags.preset,
    size: flags.size,
    mines: flags.mines,
    firstMove: flags.firstMove,
    cascade: flags.cascade ? undefined : false,
    noGuess: flags.guess ? undefined : true,
    grade: flags.grade,
  };
}

/** Makes a parser's failure a usage error. */
export function asArgument<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(format(reasonOf(error)));
    }
  };
}

export function countArgument(
  what: Message | string,
  least: number = 0,
  most: number = Infinity,
): (text: string) => number {
  return asArgument((text) => {
    const count = parseCount(what, text);
    if (count >= least && count <= most) return count;
    throw new MinesweeperError(
      'bad-option',
      count < least ? rulesText.tooSmall({ what, least }) : rulesText.tooLarge({ what, most }),
    );
  });
}

/** The layout that `--board` or `--code` gives, if either does. */
export async function givenLayout({ board, code }: BoardFlags): Promise<Layout | undefined> {
  if (code !== undefined && /[./\\]/.test(code) && existsSync(code))
    throw new MinesweeperError('bad-option', `${code} is a file. Give it to --board, not --code.`);
  if (code !== undefined) return (await import('@minesweeper/formats')).parseLayout(code);
  if (board === undefined) return undefined;
  return (await import('@minesweeper/formats')).readBoard(await readInput(board), board);
}
