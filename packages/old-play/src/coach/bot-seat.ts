import { Command, Mirror, type Player } from '@minesweeper/core';
import type { BotMove, BotTurn } from './coach.ts';

/** Lets a bot choose moves in a game that it knows only as positions. */
export class BotSeat {
  readonly #bot: Player;
  readonly #signal = new AbortController().signal;
  #game: { readonly name: string; readonly mirror: Mirror } | undefined;

  constructor(bot: Player) {
    this.#bot = bot;
  }

  get name(): string {
    return this.#bot.constructor.name;
  }

  async move({ game, setup, position }: BotTurn): Promise<BotMove> {
    if (this.#game?.name !== game) {
      this.#game = { name: game, mirror: new Mirror(position) };
      await Promise.resolve(this.#bot.start(setup));
    }
    const { mirror } = this.#game;
    mirror.show(position);
    const { action, x, y } = Command.from(await this.#bot.nextCommand(mirror.view, this.#signal));
    return { action, x, y };
  }
}
