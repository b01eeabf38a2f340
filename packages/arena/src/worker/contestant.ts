import { MinesweeperError, type Player } from '@minesweeper/core';
import { isBuiltIn, loadBot, type BotMaker } from '../load-bot.ts';
import { botSeedOf } from '../protocol/messages.ts';
import { ProtocolPlayer } from '../protocol/protocol-player.ts';
import type { ProcessTable } from '../run/process-table.ts';
import type { WorkerSettings } from '../run/task.ts';
import { BotProcess, type ProcessOptions } from './bot-process.ts';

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
  const { entrants, spec, effort } = match;
  const { kind, name } = entrants[seat];
  if (kind === 'program') {
    // Room for several commands on every cell.
    const maxLineLength = 2 ** 20 + 64 * spec.width * spec.height;
    return new Program({ command: name, table, seat, maxLineLength });
  }
  const makeBot = await loadBot(name, { library });
  if (isBuiltIn(name)) return builtIn(makeBot, effort);
  // A new Player for each game, so that no result depends on which thread played what before.
  return { isModule: true, playerFor: (game) => makeBot({ seed: botSeedOf(game), effort }) };
}

/**
 * A built-in bot plays a board the same way whatever it played before, so it is made anew only if
 * it uses its seed. Making a solver takes longer than a Beginner game does.
 */
function builtIn(makeBot: BotMaker, effort: number | undefined): Contestant {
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
      if (!player || usesSeed) player = makeBot(options);
      return player;
    },
  };
}

/** One process plays game after game, and a new one takes over after a fault. */
class Program implements Contestant {
  readonly #options: ProcessOptions;
  #process: BotProcess | undefined;

  constructor(options: ProcessOptions) {
    this.#options = options;
  }

  playerFor(game: number): Player {
    this.#process ??= new BotProcess(this.#options);
    return new ProtocolPlayer(this.#process, game);
  }

  cpuMs(): number {
    return this.#process?.cpuMs() ?? 0;
  }

  recover(): void {
    if (this.#process?.neverRan) {
      throw new MinesweeperError(
        'player-failed',
        `Cannot run "${this.#options.command}": the shell finds no such command, or may not execute it.`,
      );
    }
    this.#process?.kill();
    this.#process = undefined;
  }

  async dismiss(): Promise<void> {
    await this.#process?.dismiss();
  }
}
