import { systemClock } from '@minesweeper/core';
import {
  expirySchema,
  progressSchema,
  raceSchema,
  type AnswerTo,
  type RaceProgress,
  type RaceStanding,
  type RaceView,
  type RoundResult,
} from '../answers.ts';
import { Refused } from '../refusal.ts';
import type { BotPace } from '../requests.ts';
import type { Connection } from './connection.ts';

/** A race as one player or spectator follows it. It rejoins by itself after a dropped link. */
export class RemoteRace {
  view: RaceView;
  /** Undefined for a spectator. */
  seat: number | undefined;
  /** Set when the race has expired, or the server turned this client away. */
  failure: unknown;
  readonly #connection: Connection;
  readonly #listeners = new Set<() => void>();
  readonly #closing = new AbortController();
  readonly #subscriptions: (() => void)[];
  #receivedAt = systemClock();

  private constructor(connection: Connection, joined: AnswerTo<'race:join'>) {
    const { code } = joined.race;
    this.#connection = connection;
    this.view = joined.race;
    this.seat = joined.seat;
    this.#subscriptions = [
      connection.on('race', raceSchema, (view) => this.#show(view)),
      connection.on('progress', progressSchema, (progress) => this.#advance(progress)),
      connection.on('expired', expirySchema, (expired) => {
        if (expired.code === code) this.#fail(new Refused('no-race'));
      }),
      connection.onConnect(() => this.#rejoin()),
      connection.subscribe(() => {
        this.failure ??= connection.failure;
        this.#notify();
      }),
    ];
  }

  /** Takes a seat, or the one that this player had. In a full or running race, it only watches. */
  static async join(connection: Connection, code: string, watch = false): Promise<RemoteRace> {
    // A view may arrive in the same packet as the answer, before anything here has listened for it.
    const early: RaceView[] = [];
    const stop = connection.on('race', raceSchema, (view) => early.push(view));
    try {
      const race = new RemoteRace(connection, await connection.ask('race:join', { code, watch }));
      for (const view of early) race.#show(view);
      return race;
    } finally {
      stop();
    }
  }

  get me(): RaceStanding | undefined {
    return this.view.standings.find(({ seat }) => seat === this.seat);
  }

  /** This player's game in the latest round. */
  get myRound(): RoundResult | undefined {
    return this.me?.rounds.find(({ round }) => round === this.view.round);
  }

  get isHost(): boolean {
    return this.seat !== undefined && this.seat === this.view.host;
  }

  /** What is left of the countdown, and 0 when there is none. */
  get startsInMs(): number {
    return this.#left(this.view.startsInMs) ?? 0;
  }

  /** What is left of the time limit that the first win set. */
  get endsInMs(): number | undefined {
    return this.#left(this.view.endsInMs);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with the first truthy value that `look` finds, and rejects if the race fails. */
  until<T>(look: (view: RaceView) => T | undefined | false): Promise<T> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const found = look(this.view);
        if (!found && !this.failure) return;
        unsubscribe();
        if (found) resolve(found);
        else reject(this.failure);
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  async start(): Promise<void> {
    await this.#connection.ask('race:start', { code: this.view.code });
  }

  async addBot(pace: BotPace): Promise<void> {
    await this.#connection.ask('race:add-bot', { code: this.view.code, pace });
  }

  /** Gives up the seat for good. To keep it, only close. */
  async leave(): Promise<void> {
    await this.#connection.ask('race:leave', { code: this.view.code });
  }

  /** Opens the rematch unless somebody has, and returns its code. */
  async rematch(): Promise<string> {
    return (await this.#connection.ask('race:rematch', { code: this.view.code })).code;
  }

  close(): void {
    this.#closing.abort();
    this.#listeners.clear();
    for (const stop of this.#subscriptions) stop();
  }

  #left(durationMs: number | undefined): number | undefined {
    return durationMs && Math.max(0, durationMs - (systemClock() - this.#receivedAt));
  }

  #rejoin(): void {
    const request = { code: this.view.code, watch: this.seat === undefined };
    this.#connection.insist('race:join', request, this.#closing.signal).then(
      ({ race, seat }) => {
        this.seat = seat;
        this.#show(race);
      },
      (error: unknown) => this.#fail(error),
    );
  }

  #show(view: RaceView): void {
    if (view.code !== this.view.code || view.revision < this.view.revision) return;
    this.view = view;
    // Another window of the same player may have given the seat up in the lobby.
    if (!this.me) this.seat = undefined;
    this.#receivedAt = systemClock();
    this.#notify();
  }

  #advance({ code, round, cleared }: RaceProgress): void {
    if (code !== this.view.code) return;
    const shares = new Map(cleared);
    const standings = this.view.standings.map((standing) => ({
      ...standing,
      rounds: standing.rounds.map((result) =>
        result.round === round && result.state === 'playing'
          ? { ...result, cleared: Math.max(result.cleared, shares.get(standing.seat) ?? 0) }
          : result,
      ),
    }));
    this.view = { ...this.view, standings };
    this.#notify();
  }

  #fail(error: unknown): void {
    this.failure = error;
    this.#notify();
  }

  #notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
