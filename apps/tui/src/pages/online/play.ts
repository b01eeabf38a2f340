import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import * as titles from '@minesweeper/messages/online-titles';
import { ownSpec } from '@minesweeper/play';
import {
  boardOptions,
  race,
  ranked,
  ROUND_OPTIONS,
  SEAT_OPTIONS,
  type OnlinePlayer,
  type RaceEntry,
} from '@minesweeper/play/online';
import { RANKED_LEVELS } from '@minesweeper/protocol';
import type { Host } from '../../app/view.ts';
import { button, choice, field } from '../../forms/controls.ts';
import { Page } from '../../forms/page.ts';
import { GAP, paragraph, type Row } from '../../forms/rows.ts';
import { AccountPage } from './account.ts';
import { LeaderboardsPage } from './leaderboards.ts';

/** All that a player who is signed in can do on a server. */
export class OnlinePage extends Page {
  protected readonly title: Message;
  readonly #player: OnlinePlayer;
  readonly #boards = boardOptions(ownSpec(this.host.state.settings));
  #spec = this.#boards[0][0];
  #rounds = 1;
  #seats = 0;
  #code = '';
  #unfinished: string | undefined;

  constructor(host: Host, player: OnlinePlayer) {
    super(host);
    this.#player = player;
    this.title = text.playingAs({ name: player.name, server: player.server.url });
  }

  enter(): void {
    this.run(async () => (this.#unfinished = await this.#player.unfinishedRace()));
  }

  protected rows(): Row[] {
    const { host } = this;
    const player = this.#player;
    const code = this.#unfinished;
    const rounds = ROUND_OPTIONS.map((count) => [count, count] as const);
    return [
      paragraph(text.newRace(), 'heading'),
      button(text.openRace(), () => this.#openRace()),
      choice(text.board(), this.#boards, this.#spec, (spec) => (this.#spec = spec)),
      choice(text.rounds(), rounds, this.#rounds, (count) => (this.#rounds = count)),
      choice(text.seats(), SEAT_OPTIONS, this.#seats, (seats) => (this.#seats = seats)),
      GAP,
      paragraph(titles.joinHeading(), 'heading'),
      field(text.codeOrLink(), this.#code, (typed) => (this.#code = typed), { maxLength: 500 }),
      ...(code ? [button(text.backToRace({ code }), () => this.#race(code))] : []),
      GAP,
      paragraph(text.ranked(), 'heading'),
      ...RANKED_LEVELS.map((level) =>
        button(text.level({ level }), () =>
          host.play({ type: 'enter', mode: ranked(player, level), keepSave: true }),
        ),
      ),
      GAP,
      button(titles.leaderboards(), () => host.open(new LeaderboardsPage(host, player.server))),
      button(titles.account(), () => host.open(new AccountPage(host, player))),
    ];
  }

  protected override submit(): void {
    if (!this.#code) return this.#openRace();
    this.run(async (signal) => {
      const code = await this.#player.server.findRace(this.#code);
      if (!signal.aborted) this.#race(code);
    });
  }

  #openRace(): void {
    this.#race({ ...this.#spec, rounds: this.#rounds, seats: this.#seats || undefined });
  }

  #race(entry: RaceEntry): void {
    this.host.play({ type: 'enter', mode: race(this.#player, entry), keepSave: true });
  }
}
