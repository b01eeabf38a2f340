import type { Preset } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/console';
import { Option, type Command } from 'commander';
import { addBoardOptions, countArgument, type BoardFlags } from '../shell/board-options.ts';

export interface GameFlags extends BoardFlags {
  readonly daily?: boolean;
  readonly resume?: boolean;
  readonly name?: string;
  readonly players?: string[];
  readonly rounds?: number;
  readonly sameBoard?: boolean;
}

const BOARD_FLAGS = [
  'preset',
  'size',
  'mines',
  'firstMove',
  'cascade',
  'seed',
  'guess',
  'grade',
  'board',
  'code',
];

export function addGameOptions(command: Command, defaultPreset: Preset): Command {
  return addBoardOptions(command, defaultPreset)
    .addOption(
      new Option('--daily', format(text.dailyOption())).conflicts([...BOARD_FLAGS, 'players']),
    )
    .addOption(new Option('--resume', format(text.resumeOption())).conflicts(['players', 'daily']))
    .option('--name <name>', format(text.nameOption()))
    .option('--players <name,name>', format(text.playersOption()), (names: string) =>
      names.split(/[,，]/),
    )
    .option('--rounds <count>', format(text.roundsOption()), countArgument(text.theRounds(), 1))
    .option('--same-board', format(text.sameBoardOption()));
}
