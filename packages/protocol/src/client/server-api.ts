import * as v from 'valibot';
import {
  accountSchema,
  issuedCodeSchema,
  leaderboardSchema,
  playerSchema,
  raceSchema,
  ratingsSchema,
  serverInfoSchema,
  type Account,
  type IssuedCode,
  type Leaderboard,
  type RaceView,
  type Ratings,
  type ServerInfo,
} from '../answers.ts';
import { PROTOCOL_VERSION } from '../limits.ts';
import { Refused } from '../refusal.ts';
import type { LeaderboardQuery, RankingQuery } from '../requests.ts';
import { parseAnswer, Unreachable } from './parse-answer.ts';

const TIMEOUT_MS = 15_000;

/** A server's HTTP routes. Give a token for the routes that act as a player. */
export class ServerApi {
  readonly server: string;
  readonly #token: string | undefined;

  constructor(server: string, token?: string) {
    this.server = server;
    this.#token = token;
  }

  /** Also checks that both sides speak the same version. */
  async info(): Promise<ServerInfo> {
    const answer = await this.#ask(v.looseObject({ protocol: v.number() }), 'GET', 'server');
    if (answer.protocol > PROTOCOL_VERSION) throw new Refused('client-too-old');
    if (answer.protocol < PROTOCOL_VERSION) throw new Refused('server-too-old');
    return parseAnswer(this.server, serverInfoSchema, answer);
  }

  signUp(name: string, joinKey?: string): Promise<Account> {
    return this.#ask(accountSchema, 'POST', 'players', { name, joinKey });
  }

  /** Trades a transfer code or a recovery code for a token of this device's own. */
  redeem(code: string): Promise<Account> {
    return this.#ask(accountSchema, 'POST', 'tokens', { code });
  }

  /** Checks the token. */
  me(): Promise<{ name: string }> {
    return this.#ask(playerSchema, 'GET', 'me');
  }

  issueCode(kind: 'transfer' | 'recovery'): Promise<IssuedCode> {
    return this.#ask(issuedCodeSchema, 'POST', `me/${kind}-code`);
  }

  async deleteMe(): Promise<void> {
    await this.#ask(v.object({}), 'DELETE', 'me');
  }

  /** The player's games, as the text of a history file. */
  async history(): Promise<string> {
    const response = await this.#fetch('GET', 'me/history');
    if (response.ok) return response.text();
    return parseAnswer(this.server, v.never(), await response.json().catch(() => undefined));
  }

  race(code: string): Promise<RaceView> {
    return this.#ask(raceSchema, 'GET', `races/${encodeURIComponent(code)}`);
  }

  leaderboard({
    level,
    ...query
  }: Pick<LeaderboardQuery, 'level'> & Partial<LeaderboardQuery>): Promise<Leaderboard> {
    return this.#ask(leaderboardSchema, 'GET', `leaderboards/${level}?${queryText(query)}`);
  }

  ratings(query: Partial<RankingQuery> = {}): Promise<Ratings> {
    return this.#ask(ratingsSchema, 'GET', `ratings?${queryText(query)}`);
  }

  /** A GameRecord as JSON, which the caller checks with `parseRecord`. */
  game(id: string): Promise<unknown> {
    return this.#ask(v.looseObject({}), 'GET', `games/${encodeURIComponent(id)}`);
  }

  async #ask<S extends v.GenericSchema>(
    schema: S,
    method: string,
    path: string,
    body?: object,
  ): Promise<v.InferOutput<S>> {
    const response = await this.#fetch(method, path, body);
    return parseAnswer(this.server, schema, await response.json().catch(() => undefined));
  }

  async #fetch(method: string, path: string, body?: object): Promise<Response> {
    const headers = {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(this.#token && { Authorization: `Bearer ${this.#token}` }),
    };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const request = { method, headers, body: body && JSON.stringify(body), signal };
    return fetch(`${this.server}api/${path}`, request).catch(() => {
      throw new Unreachable(this.server);
    });
  }
}

function queryText(query: Readonly<Record<string, string | number | boolean | undefined>>): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
}
