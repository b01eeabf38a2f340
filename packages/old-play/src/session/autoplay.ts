import { Command } from '@minesweeper/core';
import type { BotSeat } from '../coach/bot-seat.ts';
import type { BotMove, BotTurn } from '../coach/coach.ts';
import type { HumanPlayer } from '../player/human-player.ts';
import { randomId } from '../round/deal.ts';
import type { Round } from '../round/round.ts';
import type { Work } from '../table/work.ts';

/** Moves a second. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250];
const MAX_IDLE_MOVES = 1000;

/** A bot by its name in the registry, or a seated Player of one's own. */
export type Bot = string | BotSeat;

/** A bot playing on the person's board, at a pace that can be followed. */
export class Autoplay {
  readonly name: string;
  readonly #choose: (turn: BotTurn) => Promise<BotMove>;
  readonly #player: HumanPlayer;
  #speed = SPEEDS.indexOf(8);
  #run: object | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wake: (() => void) | undefined;

  constructor(bot: Bot, player: HumanPlayer, work: Work) {
    this.#player = player;
    this.name = typeof bot === 'string' ? bot : bot.name;
    this.#choose = (turn) =>
      typeof bot === 'string' ? work.ask('The bot is thinking', 'botMove', turn) : bot.move(turn);
  }

  get movesPerSecond(): number {
    return SPEEDS[this.#speed];
  }

  changeSpeed(steps: number): void {
    this.#speed = Math.max(0, Math.min(SPEEDS.length - 1, this.#speed + steps));
  }

  /** Plays until the round is over or paused, or until `halt`. */
  async play(round: Round): Promise<void> {
    this.halt();
    const run = (this.#run = {});
    const isOn = (): boolean =>
      this.#run === run && round.outcome === 'unfinished' && !round.paused;
    const { view, deal } = round;
    const { width, height, mineCount } = view;
    const setup = {
      width,
      height,
      mineCount,
      rules: deal.rules,
      start: view.openCount ? undefined : deal.start,
    };
    const game = randomId();
    for (let idle = 0; isOn();) {
      const opened = view.openCount;
      const move = await this.#choose({ bot: this.name, game, setup, position: view.toPosition() });
      await this.#player.sendForBot(() => (isOn() ? Command.from(move) : undefined));
      idle = view.openCount > opened ? 0 : idle + 1;
      if (idle > MAX_IDLE_MOVES + mineCount)
        throw new Error('The bot is stuck: its moves open nothing.');
      if (isOn()) await this.#wait();
    }
  }

  halt(): void {
    this.#run = undefined;
    clearTimeout(this.#timer);
    this.#wake?.();
  }

  #wait(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      this.#timer = setTimeout(resolve, 1000 / this.movesPerSecond);
    });
  }
}
