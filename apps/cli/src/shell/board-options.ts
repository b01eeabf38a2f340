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
import * as toolsText from '@minesweeper/messages/tools';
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
  readonly as?: string;
}

/** The answers to what a text file may leave open. */
export interface ReadingFlags {
  readonly mines?: number;
  readonly as?: string;
}

const DEALING = ['size', 'mines', 'seed', 'guess', 'grade'];

export function addBoardOptions(command: Command, defaultPreset: Preset): Command {
  return command
    .addOption(
      new Option(
        '--preset <name>',
        format(toolsText.presetHelp({ preset: defaultPreset })),
      ).choices(PRESETS),
    )
    .option('--size <WxH>', format(toolsText.sizeHelp()), asArgument(parseSize))
    .option(
      '--mines <count>',
      format(toolsText.minesHelp()),
      countArgument(rulesText.theMineCount()),
    )
    .addOption(
      new Option('--first-move <rule>', format(toolsText.firstMoveHelp())).choices(FIRST_MOVES),
    )
    .option('--no-cascade', format(toolsText.noCascadeHelp()))
    .option('--seed <text>', format(toolsText.seedHelp()))
    .option('--no-guess', format(toolsText.noGuessHelp()))
    .addOption(new Option('--grade <grade>', format(toolsText.gradeHelp())).choices(GRADES))
    .addOption(
      new Option('--board <file>', format(toolsText.boardHelp())).conflicts([...DEALING, 'code']),
    )
    .addOption(new Option('--code <code>', format(toolsText.codeHelp())).conflicts(DEALING))
    .addOption(asOption());
}

export function asOption(): Option {
  return new Option('--as <board|position>', format(toolsText.asHelp()));
}

export function addReadingOptions(command: Command): Command {
  return command
    .option(
      '--mines <count>',
      format(toolsText.positionMinesHelp()),
      countArgument(rulesText.theMineCount()),
    )
    .addOption(asOption());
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
export async function givenLayout({ board, code, as }: BoardFlags): Promise<Layout | undefined> {
  if (code !== undefined && /[./\\]/.test(code) && existsSync(code))
    throw new MinesweeperError('bad-option', toolsText.codeIsFile({ file: code }));
  if (code !== undefined) return (await import('@minesweeper/formats')).parseLayout(code);
  if (board === undefined) return undefined;
  const { layoutOf, readFile } = await import('@minesweeper/formats');
  const { askingByFlags, tellNotation } = await import('./reading.ts');
  const input = await readInput(board);
  const reading = askingByFlags(() => readFile(input, { fileName: board, as, wanted: 'board' }));
  tellNotation(reading.notation);
  return layoutOf(reading);
}
