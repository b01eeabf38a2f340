import type { GameRecord } from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import { isRefused, type Account } from '@minesweeper/protocol';
import { ServerApi, type Connection } from '@minesweeper/protocol/client';
import type { OnlineServer } from './online-server.ts';
import { owedGames, recall, remember } from './remembered.ts';

/** A player on a server, whose token this device has. */
export class OnlinePlayer {
  readonly server: OnlineServer;
  readonly name: string;
  readonly api: ServerApi;
  readonly #account: Account;
  readonly #bot: boolean;

  constructor(server: OnlineServer, account: Account, { bot = false } = {}) {
    this.server = server;
    this.name = account.name;
    this.api = new ServerApi(server.url, account.token);
    this.#account = account;
    this.#bot = bot;
  }

  /** Signs up if this device has no player of that name, and fetches games that are now open. */
  static async signIn(
    server: OnlineServer,
    name: string,
    { bot = false } = {},
  ): Promise<OnlinePlayer> {
    const player = new OnlinePlayer(server, await server.account(name), { bot });
    if (!bot) await remember(server.store, 'lastName', [server.url], player.name);
    await player.collectGames();
    return player;
  }

  connect(): Promise<Connection> {
    return this.server.connect({ token: this.#account.token, bot: this.#bot });
  }

  record(game: string): Promise<GameRecord> {
    return this.server.record(game, this.api);
  }

  /** Notes whether the history here still lacks a game. Its mines may open long after its end. */
  owe(game: string, isOwed: boolean): Promise<void> {
    const { store, url } = this.server;
    return remember(store, 'owedGame', [url, this.name, game], isOwed || undefined);
  }

  /** Adds to the history each owed game that has opened. The rest stay owed. */
  async collectGames(): Promise<void> {
    const { store, url } = this.server;
    for (const game of await owedGames(store, url, this.name)) {
      try {
        const record = await this.record(game);
        if (record.moves.some(({ action }) => action === 'open')) await store.add([record]);
      } catch (error) {
        if (isRefused(error, 'not-yet')) continue;
        if (!isRefused(error, 'no-game')) return;
      }
      await this.owe(game, false);
    }
  }

  /** Adds every game that the server has of this player, also those from other devices. */
  async copyGames(): Promise<Message> {
    const [, ...lines] = (await this.api.history()).trimEnd().split('\n');
    const records = lines.map((line) => parseRecord(JSON.parse(line)));
    return text.gamesCopied({ count: await this.server.store.add(records) });
  }

  noteRace(code: string): Promise<void> {
    return remember(this.server.store, 'lastRace', [this.server.url, this.name], code);
  }

  /** The race that this player last sat in on this device, if they still have a seat to go back to. */
  async unfinishedRace(): Promise<string | undefined> {
    const code = await recall(this.server.store, 'lastRace', this.server.url, this.name);
    const view = code ? await this.api.race(code).catch(() => undefined) : undefined;
    const seat = view?.standings.find(({ name }) => name === this.name);
    return view?.state !== 'over' && seat && seat.presence !== 'left' ? code : undefined;
  }

  /** A new code that lets another device play as this player, and the sentence that explains it. */
  async issueCode(kind: 'transfer' | 'recovery'): Promise<{ code: string; message: Message }> {
    const { code, expiresInMs } = await this.api.issueCode(kind);
    const message = expiresInMs
      ? text.transferCode({ code, minutes: Math.round(expiresInMs / 60_000) })
      : text.recoveryCode({ code });
    return { code, message };
  }

  /** Deletes the player from the server. The history on this device stays. */
  async delete(): Promise<Message> {
    await this.api.deleteMe();
    await this.server.forget(this.#account);
    return text.deleted({ name: this.name });
  }
}
