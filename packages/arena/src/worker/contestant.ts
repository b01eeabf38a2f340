import { BOTS, type Bot } from '@minesweeper/bots';
import type { Player } from '@minesweeper/core';
import { loadBot } from '../loading/load-bot.ts';
import { isHandIn, isOutsider } from '../match.ts';
import { launchOfFile } from '../program/launch.ts';
import type { ProcessTable } from '../program/process-table.ts';
import { Program } from '../program/program.ts';
import { botSeedOf } from '../protocol/messages.ts';
import { isModule, type WorkerSettings } from '../run/task.ts';
import { logForBot } from './bot-log.ts';

/** An entrant as one worker holds it. */
export interface Contestant {
  /** `game` counts from 1. */
  playerFor(game: number): Player;
  /** Whether it is foreign code in this thread, which may leave an error pending after its game. */
  readonly isModule?: boolean;
  /** The CPU time so far of a contestant that does not run in this thread. */
  cpuMs?(): number;
  /** Gets ready for the game after a fault. Throws if there is no hope of one. */
  recover?(): void;
  dismiss?(): Promise<void>;
}

export async function seatContestant(
  { match, library }: WorkerSettings,
  seat: number,
  table: ProcessTable,
): Promise<Contestant> {
  const { entrants, effort } = match;
  const entrant = entrants[seat];
  const { kind, name, file = name, sandbox } = entrant;
  if (isOutsider(entrant) && !isModule(entrant)) {
    const launch = kind === 'program' ? { command: name } : launchOfFile(file, sandbox);
    const log = isHandIn(entrant) ? (): void => {} : logForBot;
    return new Program({ launch, table, seat, log, ownGroup: true });
  }
  if (!isOutsider(entrant)) return builtIn(BOTS[name], effort);
  const makeBot = await loadBot(file, { library });
  // A new Player for each game, so that no result depends on which thread played what before.
  return { isModule: true, playerFor: (game) => makeBot({ seed: botSeedOf(game), effort }) };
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
