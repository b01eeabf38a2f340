import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import * as titles from '@minesweeper/messages/online-titles';
import { no } from '@minesweeper/messages/session';
import type { OnlinePlayer } from '@minesweeper/play/online';
import type { Host } from '../../app/view.ts';
import { button } from '../../forms/controls.ts';
import { Page } from '../../forms/page.ts';
import { GAP, paragraph, type Row } from '../../forms/rows.ts';

export class AccountPage extends Page {
  protected readonly title: Message = titles.account();
  readonly #player: OnlinePlayer;
  #said: Message | undefined;
  #asksToDelete = false;

  constructor(host: Host, player: OnlinePlayer) {
    super(host);
    this.#player = player;
  }

  protected rows(): Row[] {
    const player = this.#player;
    const tell = (job: () => Promise<Message>) => (): void =>
      this.run(async () => (this.#said = await job()));
    const ask = (asks: boolean) => (): void => {
      this.#asksToDelete = asks;
      this.rewind();
    };
    if (this.#asksToDelete) {
      const remove = async (): Promise<void> =>
        this.host.play({ type: 'tell', message: await player.delete() });
      return [
        paragraph(text.deleteQuestion({ name: player.name }), 'warning'),
        GAP,
        button(no(), ask(false)),
        button(text.deleteMe(), () => this.run(remove)),
      ];
    }
    return [
      button(
        text.getTransferCode(),
        tell(async () => (await player.issueCode('transfer')).message),
      ),
      button(
        text.getRecoveryCode(),
        tell(async () => (await player.issueCode('recovery')).message),
      ),
      button(
        text.fetchGames(),
        tell(() => player.copyGames()),
      ),
      button(text.deleteMe(), ask(true)),
      GAP,
      this.#said ? paragraph(this.#said, 'hint') : GAP,
    ];
  }
}
