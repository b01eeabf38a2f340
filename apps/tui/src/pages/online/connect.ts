import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import * as titles from '@minesweeper/messages/online-titles';
import type { OnlineServer } from '@minesweeper/play/online';
import { isRefused, parseRaceLink, parseServerAddress } from '@minesweeper/protocol';
import type { Host } from '../../app/view.ts';
import { button, field, NAME_FIELD } from '../../forms/controls.ts';
import { Page } from '../../forms/page.ts';
import { GAP, paragraph, type Row } from '../../forms/rows.ts';

const LONG_FIELD = { maxLength: 500 };

/** A race to join at once. Without a name, the page asks for one unless this device has one. */
export interface Invitation {
  readonly link: string;
  readonly name?: string;
}

// The socket client takes a while to load, and most games never need it.
const online = (): Promise<typeof import('@minesweeper/play/online')> =>
  import('@minesweeper/play/online');

/** The way in to a server: where it is, and who plays. */
export class ConnectPage extends Page {
  protected readonly title: Message = titles.title();
  #invitation: Invitation | undefined;
  #address = '';
  #name = this.host.state.player;
  #code = '';
  /** Undefined until the server has asked for it. */
  #joinKey: string | undefined;
  #isBusy = false;

  constructor(host: Host, invitation?: Invitation) {
    super(host);
    this.#invitation = invitation;
  }

  enter(): void {
    if (this.#address) return;
    this.#attempt(async (signal) => {
      const { lastServer, usualName } = await online();
      const invitation = this.#invitation;
      this.#address ||= invitation?.link ?? (await this.host.useStore(lastServer)) ?? '';
      if (!this.#address) return;
      const { server } = parseServerAddress(this.#address);
      const usual = await this.host.useStore((store) => usualName(store, server, this.#name));
      this.#name = invitation?.name ?? usual;
      this.focusOn(1);
      if (invitation && this.#name) await this.#goIn(signal);
    });
  }

  get #isLink(): boolean {
    return this.#address.includes('race=');
  }

  protected rows(): Row[] {
    const joinKey = this.#joinKey;
    return [
      field(text.serverOrLink(), this.#address, (address) => (this.#address = address), LONG_FIELD),
      field(text.name(), this.#name, (name) => (this.#name = name), NAME_FIELD),
      ...(joinKey === undefined
        ? []
        : [field(text.joinKey(), joinKey, (key) => (this.#joinKey = key), LONG_FIELD)]),
      GAP,
      button(this.#isLink ? text.join() : titles.title(), () => this.submit()),
      ...(this.#isLink ? [button(text.watch(), () => this.#watch())] : []),
      button(titles.leaderboards(), () => this.#showLeaderboards()),
      GAP,
      field(text.haveCode(), this.#code, (code) => (this.#code = code), NAME_FIELD),
      GAP,
      this.#isBusy ? paragraph(text.connecting(), 'muted') : paragraph(text.howToHost(), 'muted'),
    ];
  }

  protected override submit(): void {
    this.#attempt((signal) => this.#goIn(signal));
  }

  /** One request at a time, so that pressing Enter twice cannot sign up twice. */
  #attempt(job: (signal: AbortSignal) => Promise<void>): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.run((signal) =>
      job(signal)
        .catch((error: unknown) => {
          if (isRefused(error, 'key-needed')) {
            this.#joinKey ??= '';
            this.focusOn(2);
          }
          if (!signal.aborted) throw error;
        })
        .finally(() => (this.#isBusy = false)),
    );
  }

  async #openServer(signal: AbortSignal): Promise<OnlineServer> {
    const { OnlineServer } = await online();
    const { server, joinKey } = parseServerAddress(this.#address);
    const address = { server, joinKey: this.#joinKey || joinKey };
    const opened = await this.host.useStore((store) => OnlineServer.open(store, address));
    if (this.#isLink) await opened.api.race(parseRaceLink(this.#address).code);
    signal.throwIfAborted();
    return opened;
  }

  async #goIn(signal: AbortSignal): Promise<void> {
    const [{ OnlinePlayer, race }, { OnlinePage }] = await Promise.all([
      online(),
      import('./play.ts'),
    ]);
    const server = await this.#openServer(signal);
    if (this.#code) this.#name = (await server.redeem(this.#code)).name;
    this.#code = '';
    const player = await OnlinePlayer.signIn(server, this.#name);
    signal.throwIfAborted();
    if (!this.host.state.player)
      await this.host.dispatch({ type: 'set', settings: { name: player.name } });
    if (!this.#isLink) return this.host.open(new OnlinePage(this.host, player));
    this.host.play({
      type: 'enter',
      mode: race(player, parseRaceLink(this.#address).code),
      keepSave: true,
    });
  }

  #watch(): void {
    this.#attempt(async (signal) => {
      const { race } = await online();
      const mode = race(await this.#openServer(signal), parseRaceLink(this.#address).code);
      this.host.play({ type: 'enter', mode, keepSave: true });
    });
  }

  #showLeaderboards(): void {
    this.#attempt(async (signal) => {
      const { LeaderboardsPage } = await import('./leaderboards.ts');
      this.host.open(new LeaderboardsPage(this.host, await this.#openServer(signal)));
    });
  }
}
