import type { HumanPlayer } from '../player/human-player.ts';
import type { Table } from '../table/table.ts';
import type { Autoplay, Bot } from './autoplay.ts';

/** The bot that has the person's place at the table, if one has. */
export class StandIn {
  readonly #table: Table;
  readonly #player: HumanPlayer;
  #autoplay: Autoplay | undefined;

  constructor(table: Table, player: HumanPlayer) {
    this.#table = table;
    this.#player = player;
  }

  get autoplay(): Autoplay | undefined {
    return this.#autoplay;
  }

  async seat(bot: Bot): Promise<void> {
    const { Autoplay } = await import('./autoplay.ts');
    this.dismiss();
    this.#autoplay = new Autoplay(bot, this.#player, this.#table.work);
  }

  dismiss(): void {
    this.#autoplay?.halt();
    this.#autoplay = undefined;
  }

  /** Sets a seated bot going on the round that is on the table now. */
  play(): void {
    const table = this.#table;
    const { round } = table;
    const autoplay = this.#autoplay;
    if (!autoplay || round?.outcome !== 'unfinished') return;
    if (!round.started && !round.deal.daily) table.exhibition = true;
    round.assist('bot');
    table.changed();
    autoplay.play(round).catch((error: unknown) => {
      if (table.round !== round || this.#autoplay !== autoplay) return;
      this.dismiss();
      table.notices.fail(error);
    });
  }
}
