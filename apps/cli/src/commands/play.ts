import { MinesweeperError } from '@minesweeper/core';
import type { Command } from 'commander';
import { runConsole } from '../console/run-console.ts';
import { addGameOptions, gameSetupOf, type GameFlags } from '../game/game-options.ts';

export function define(command: Command): void {
  addGameOptions(command, 'small')
    .description('play line by line (the default)')
    .action(async (flags: GameFlags) => {
      if (flags.board === '-') {
        throw new MinesweeperError(
          'bad-option',
          'The moves come from stdin, so the board has to be in a file.',
        );
      }
      await runConsole(await gameSetupOf(flags, 'small'));
    });
}
