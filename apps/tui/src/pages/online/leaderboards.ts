import { format, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import * as titles from '@minesweeper/messages/online-titles';
import {
  FIRST_LEADERBOARD,
  leaderboardPage,
  leaderboardSwitches,
  type LeaderboardChoice,
  type LeaderboardPage,
  type OnlineServer,
} from '@minesweeper/play/online';
import { alignColumns } from '@minesweeper/scores/text';
import type { Host } from '../../app/view.ts';
import { button, choice } from '../../forms/controls.ts';
import { Page } from '../../forms/page.ts';
import { GAP, paragraph, type Row } from '../../forms/rows.ts';

export class LeaderboardsPage extends Page {
  protected readonly title: Message = titles.leaderboards();
  readonly #server: OnlineServer;
  #choice = FIRST_LEADERBOARD;
  #page: LeaderboardPage | undefined;

  constructor(host: Host, server: OnlineServer) {
    super(host);
    this.#server = server;
    this.#show(this.#choice);
  }

  protected rows(): Row[] {
    const switches = leaderboardSwitches(this.#choice).map(({ label, options }) =>
      choice(
        label,
        options.map((option) => [option, option.label] as const),
        options.find(({ isOn }) => isOn) ?? options[0],
        (option) => this.#show(option.choice),
      ),
    );
    return [...switches, GAP, ...(this.#page ? this.#table(this.#page) : [])];
  }

  #table({ head, rows, earlier, later }: LeaderboardPage): Row[] {
    if (rows.length === 0) return [paragraph(text.nobodyYet(), 'muted')];
    const texts = [head, ...rows.map(({ cells }) => cells)].map((cells) => cells.map(format));
    const layout = { align: 'rlrrl'.slice(0, head.length), flexible: 1, width: this.width };
    // Wrapping would drop ordinary spaces at the start of a line.
    const [heading, ...lines] = alignColumns(texts, layout).map((line) =>
      line.replaceAll(' ', '\u00a0'),
    );
    return [
      paragraph(heading, 'heading'),
      ...rows.map(({ game }, i) =>
        game ? button(lines[i], () => this.#replay(game)) : paragraph(lines[i]),
      ),
      GAP,
      ...(earlier ? [button(text.earlierPage(), () => this.#show(earlier))] : []),
      ...(later ? [button(text.laterPage(), () => this.#show(later))] : []),
    ];
  }

  #show(choice: LeaderboardChoice): void {
    this.#choice = choice;
    this.#page = undefined;
    this.run(async () => {
      const page = await leaderboardPage(this.#server, choice);
      if (choice === this.#choice) this.#page = page;
    });
  }

  #replay(game: string): void {
    this.run(async (signal) => {
      const record = await this.#server.record(game);
      if (!signal.aborted) await this.host.review(record);
    });
  }
}
