import type { Player } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { ProtocolPlayer } from '../protocol/protocol-player.ts';
import { BotProcess, type ProcessOptions } from './bot-process.ts';

const EARLY_FAILURE_MS = 400;

/** A bot that speaks the protocol. One process plays game after game, and a new one takes over after a fault. */
export class Program {
  readonly #options: ProcessOptions;
  #process: BotProcess | undefined;

  constructor(options: ProcessOptions) {
    this.#options = options;
  }

  /** Gives the program a moment to fail, so that a syntax error is told before a game is begun. */
  async startEarly(): Promise<void> {
    this.#process = new BotProcess(this.#options);
    await this.#process.waitForEnd(EARLY_FAILURE_MS);
    if (this.#process.loadFailure) throw this.#process.loadFailure;
  }

  playerFor(game: number): Player {
    this.#process ??= new BotProcess(this.#options);
    return new ProtocolPlayer(this.#process, game);
  }

  cpuMs(): number {
    return this.#process?.cpuMs() ?? 0;
  }

  kill(reason: Message): void {
    this.#process?.kill(reason);
  }

  /** Gets ready for the game after a fault. Throws if there is no hope of one. */
  recover(): void {
    if (this.#process?.loadFailure) throw this.#process.loadFailure;
    this.#process?.kill();
    this.#process = undefined;
  }

  async dismiss(): Promise<void> {
    await this.#process?.dismiss();
  }
}
