import { MinesweeperError } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/console';
import type { Command } from 'commander';
import { runConsole } from '../console/run-console.ts';
import { addGameOptions, type GameFlags } from '../game/game-options.ts';
import { sessionSetupOf } from '../game/session-setup.ts';

export function define(command: Command): void {
  addGameOptions(command, 'small')
    .description(format(text.description()))
    .action(async (flags: GameFlags) => {
      if (flags.board === '-') throw new MinesweeperError('bad-option', text.boardFromStdin());
      await runConsole(await sessionSetupOf(flags, 'small'));
    });
}
