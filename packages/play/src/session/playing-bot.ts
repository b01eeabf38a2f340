import { Command, MinesweeperError, untilAborted } from '@minesweeper/core';
import * as text from '@minesweeper/messages/session';
import type { Bot } from '../coach/bot.ts';
import { randomId } from '../game/deal.ts';
import type { GameHost } from '../game/host.ts';
import type { SolverJobs } from './solver-jobs.ts';

/** Moves a second. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250];
const MAX_IDLE_MOVES = 1000;

/** A bot that plays on the person's board, at a pace that can be followed. */
export class PlayingBot {
  readonly #bot: Bot;
  #speed = SPEEDS.indexOf(8);
  #run: { readonly host: GameHost; readonly control: AbortController } | undefined;

  /** A built-in bot goes by its name, and thinks on the solver's thread. */
  constructor(bot: Bot | string, jobs: SolverJobs) {
    this.#bot =
      typeof bot === 'string'
        ? {
            name: bot,
            move: (turn, signal) =>
              jobs.ask(text.botThinking(), 'botMove', { ...turn, name: bot }, signal),
          }
        : bot;
  }

  get name(): string {
    return this.#bot.name;
  }

  get speed(): number {
    return SPEEDS[this.#speed];
  }

  changeSpeed(steps: number): void {
    this.#speed = Math.max(0, Math.min(SPEEDS.length - 1, this.#speed + steps));
  }

  isPlaying(host: GameHost): boolean {
    return this.#run?.host === host;
  }

  /** Plays until the game is over, or rejects with a cancellation after `halt`. */
  async play(
    host: GameHost,
    send: (command: Command, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.halt();
    const control = new AbortController();
    const { signal } = control;
    this.#run = { host, control };
    const { view } = host;
    const { width, height, mineCount } = view;
    const rules = host.record()?.rules ?? { firstMove: 'any', cascade: true };
    const setup = {
      width,
      height,
      mineCount,
      rules,
      start: view.openCount ? undefined : host.start,
    };
    const game = randomId();
    for (let idle = 0; !host.ending;) {
      const opened = view.openCount;
      const move = this.#bot.move({ game, setup, position: view.toPosition() }, signal);
      await send(Command.from(await untilAborted(move, signal)), signal);
      idle = view.openCount > opened ? 0 : idle + 1;
      if (idle > MAX_IDLE_MOVES + mineCount) {
        throw new MinesweeperError('player-stalled', text.botStuck());
      }
      await delay(1000 / this.speed, signal);
    }
  }

  halt(): void {
    this.#run?.control.abort();
    this.#run = undefined;
  }
}

async function delay(ms: number, signal: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    await untilAborted(new Promise((wake) => (timer = setTimeout(wake, ms))), signal);
  } finally {
    clearTimeout(timer);
  }
}
