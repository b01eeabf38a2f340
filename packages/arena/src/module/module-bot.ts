import type { Player } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { botSeedOf } from '../protocol/messages.ts';
import { ModulePlayer } from './module-player.ts';
import { ModuleProcess, type ModuleOptions } from './module-process.ts';

/** A module in the arena. One process plays game after game, and a new one takes over if it ends. */
export class ModuleBot {
  readonly #options: ModuleOptions;
  readonly #effort: number | undefined;
  #process: ModuleProcess | undefined;

  constructor(options: ModuleOptions, effort: number | undefined) {
    this.#options = options;
    this.#effort = effort;
  }

  async prepare(): Promise<void> {
    if (this.#process && !this.#process.hasEnded) return;
    this.#process = new ModuleProcess(this.#options);
    await this.#process.load();
  }

  playerFor(game: number): Player {
    const options = { seed: botSeedOf(game), effort: this.#effort };
    return new ModulePlayer(this.#process as ModuleProcess, options);
  }

  cpuMs(): number {
    return this.#process?.cpuMs() ?? 0;
  }

  kill(reason: Message): void {
    this.#process?.kill(reason);
  }
}
