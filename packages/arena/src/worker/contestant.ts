import { BOTS, type Bot } from '@minesweeper/bots';
import type { Player } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { isModuleFile } from '../loading/bot-file.ts';
import { isHandIn, isOutsider } from '../match.ts';
import { ModuleBot } from '../module/module-bot.ts';
import { logForBot } from '../program/bot-log.ts';
import { launchOfFile } from '../program/launch.ts';
import type { ProcessTable } from '../program/process-table.ts';
import { Program } from '../program/program.ts';
import { botSeedOf } from '../protocol/messages.ts';
import type { WorkerSettings } from '../run/task.ts';

/** An entrant as one worker holds it. Only a built-in bot runs in the worker itself. */
export interface Contestant {
  /** Gets ready for some games. Rejects if it cannot be loaded. */
  prepare?(): Promise<void>;
  /** `game` counts from 1. */
  playerFor(game: number): Player;
  /** The CPU time so far of its process. */
  cpuMs?(): number;
  /** Ends its process, so that whatever waits for it fails with this reason. */
  kill?(reason: Message): void;
  /** Gets ready for the game after a fault. Throws if there is no hope of one. */
  recover?(): void;
  dismiss?(): Promise<void>;
}

export function contestantAt(
  { match, library, moduleScript: script }: WorkerSettings,
  seat: number,
  table: ProcessTable,
): Contestant {
  const { entrants, effort } = match;
  const entrant = entrants[seat];
  const { kind, name, file = name, sandbox } = entrant;
  if (!isOutsider(entrant)) return builtIn(BOTS[name], effort);
  // A class's worth of debugging output would bury a contest's result.
  const isMuted = isHandIn(entrant);
  if (kind === 'bot' && sandbox === undefined && isModuleFile(file))
    return new ModuleBot({ script, file, library, table, seat, isMuted }, effort);
  const launch = kind === 'program' ? { command: name } : launchOfFile(file, sandbox);
  return new Program({ launch, table, seat, log: isMuted ? () => {} : logForBot, ownGroup: true });
}

/**
 * A built-in bot plays a board the same way whatever it played before, so it is made anew only if
 * it uses its seed. Making a solver takes longer than a Beginner game does.
 */
function builtIn(bot: Bot, effort: number | undefined): Contestant {
  let current = 0;
  let usesSeed = false;
  let player: Player | undefined;
  const options = {
    effort,
    get seed(): string {
      usesSeed = true;
      return botSeedOf(current);
    },
  };
  return {
    playerFor(game) {
      current = game;
      // Not `createBot`, whose check of the options would count as a use of the seed.
      if (!player || usesSeed) player = bot.create(options);
      return player;
    },
  };
}
