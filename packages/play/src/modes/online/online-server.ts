import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import * as text from '@minesweeper/messages/online';
import {
  cleanCode,
  cleanName,
  isRefused,
  linkTo,
  parseRaceLink,
  type Account,
  type ServerAddress,
  type ServerInfo,
} from '@minesweeper/protocol';
import { Connection, ServerApi, type ConnectionOptions } from '@minesweeper/protocol/client';
import type { Store } from '@minesweeper/storage';
import { accountKey, recall, remember } from './remembered.ts';

const MAX_TOKENS_KEPT = 5;

/** A game server as this device knows it. */
export class OnlineServer {
  readonly store: Store;
  readonly url: string;
  readonly api: ServerApi;
  readonly info: ServerInfo;
  /** What to give if the server asks a new player for its key. */
  joinKey: string | undefined;

  private constructor(store: Store, api: ServerApi, info: ServerInfo, joinKey?: string) {
    this.store = store;
    this.url = api.server;
    this.api = api;
    this.info = info;
    this.joinKey = joinKey;
  }

  /** Rejects if nothing answers there, or a server of another version. */
  static async open(store: Store, { server, joinKey }: ServerAddress): Promise<OnlineServer> {
    const api = new ServerApi(server);
    const info = await api.info();
    const key = info.needsJoinKey ? joinKey || (await recall(store, 'joinKey', server)) : undefined;
    return new OnlineServer(store, api, info, key);
  }

  /** The link to send to others. It holds the join key, so that a guest types only a name. */
  linkTo(code: string): string {
    return linkTo({ server: this.info.publicUrl ?? this.url, joinKey: this.joinKey, code });
  }

  /** The code of the race that a code or a link names. Rejects if this server has no such race. */
  async findRace(typed: string): Promise<string> {
    const { server, code } = parseRaceLink(typed, { server: this.url });
    try {
      return (await this.api.race(code)).code;
    } catch (error) {
      // One server can have several addresses, so another address alone proves nothing.
      if (server === this.url || !isRefused(error, 'no-race')) throw error;
      throw new MinesweeperError('server', text.otherServer({ server }));
    }
  }

  /** The player of this name that this device has a working token for. */
  async findAccount(typed: string): Promise<Account | undefined> {
    for (const token of await this.#tokensOf(typed)) {
      try {
        return { ...(await new ServerApi(this.url, token).me()), token };
      } catch (error) {
        if (!isRefused(error, 'unknown-player')) throw error;
      }
    }
    return undefined;
  }

  /** As `findAccount`, but signs up if there is none. */
  async account(typed: string): Promise<Account> {
    if (typed.trim() === '') throw new MinesweeperError('bad-option', text.nameNeeded());
    const known = await this.findAccount(typed);
    if (known) return this.#keep(known);
    const created = await this.api.signUp(cleanName(typed), this.joinKey);
    await remember(this.store, 'joinKey', [this.url], this.joinKey);
    return this.#keep(created);
  }

  /** Takes on the player that a transfer code or a recovery code belongs to. */
  async redeem(code: string): Promise<Account> {
    const account = await this.#keep(await this.api.redeem(cleanCode(code)));
    await remember(this.store, 'lastName', [this.url], account.name);
    return account;
  }

  async forget({ name, token }: Account): Promise<void> {
    const others = (await this.#tokensOf(name)).filter((kept) => kept !== token);
    await remember(this.store, 'tokens', this.#about(name), others.length > 0 ? others : undefined);
    await remember(this.store, 'lastName', [this.url], undefined);
  }

  async record(game: string, api: ServerApi = this.api): Promise<GameRecord> {
    return parseRecord(await api.game(game));
  }

  async connect(options?: ConnectionOptions): Promise<Connection> {
    const connection = new Connection(this.url, options);
    return connection.ready().catch((error: unknown) => {
      connection.close();
      throw error;
    });
  }

  #about(name: string): string[] {
    return accountKey(this.url, cleanName(name));
  }

  async #tokensOf(name: string): Promise<string[]> {
    return (await recall(this.store, 'tokens', ...this.#about(name))) ?? [];
  }

  async #keep(account: Account): Promise<Account> {
    const { name, token } = account;
    const tokens = [...new Set([token, ...(await this.#tokensOf(name))])].slice(0, MAX_TOKENS_KEPT);
    await remember(this.store, 'tokens', this.#about(name), tokens);
    await remember(this.store, 'lastServer', [], this.url);
    return account;
  }
}
