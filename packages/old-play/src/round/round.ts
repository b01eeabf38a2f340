import {
  Game,
  gridOf,
  type Assist,
  type BoardView,
  type Change,
  type Clock,
  type Command,
  type GameRecord,
  type Outcome,
  totalClicks,
} from '@minesweeper/core';
import type { HumanPlayer } from '../player/human-player.ts';
import { randomId, type Deal } from './deal.ts';
import { PausableClock } from './pausable-clock.ts';

export interface RoundHost {
  readonly clock: Clock;
  /** The calendar time, for the record's date. */
  today(): Date;
  onMove(command: Command, change: Change): void;
  /** No board could be had for the first open; the Round waits for another try. */
  onFailure(error: unknown): void;
}

/** One person's game: a Game with pause and undo, and the note of any help that was taken. */
export class Round {
  readonly deal: Deal;
  readonly clock: PausableClock;
  readonly #player: HumanPlayer;
  readonly #host: RoundHost;
  readonly #assists: Set<Assist>;
  #id: string;
  #continues: string | undefined;
  #control = new AbortController();
  #game: Game;
  #final: GameRecord | undefined;

  constructor(deal: Deal, player: HumanPlayer, host: RoundHost) {
    this.deal = deal;
    this.clock = new PausableClock(host.clock);
    this.#player = player;
    this.#host = host;
    this.#assists = new Set(deal.assists);
    this.#id = deal.id ?? randomId();
    this.#continues = deal.continues;
    this.#game = this.#play(deal.from);
  }

  get view(): BoardView {
    return this.#game.view;
  }

  get outcome(): Outcome {
    return this.#game.outcome;
  }

  get started(): boolean {
    return this.view.openCount > 0 || this.outcome !== 'unfinished' || this.timeMs > 0;
  }

  /** Started, and not over. */
  get underWay(): boolean {
    return this.started && this.outcome === 'unfinished';
  }

  get paused(): boolean {
    return this.clock.paused;
  }

  get assisted(): boolean {
    return this.#assists.size > 0;
  }

  get timeMs(): number {
    return this.#game.timeMs;
  }

  get clicks(): number {
    return totalClicks(this.#game.clicks);
  }

  record(): GameRecord {
    if (this.#final) return this.#final;
    const { origin, daily, player, challenge } = this.deal;
    const continues = this.#continues;
    const record: GameRecord = {
      ...this.#game.record(),
      origin,
      assists: [...this.#assists],
      date: this.#host.today().toISOString(),
      ...(player !== undefined && { player }),
      ...(challenge && { challenge }),
      ...(continues ? { continues } : daily && { daily }),
    };
    if (record.outcome !== 'unfinished') this.#final = record;
    return record;
  }

  /** Stops the clock and covers the board, or the reverse. */
  setPaused(paused: boolean): void {
    this.clock.setPaused(paused);
    this.#player.cover(paused);
  }

  /** Help counts only while it can still change the result. */
  assist(kind: Assist): void {
    if (this.outcome === 'unfinished') this.#assists.add(kind);
  }

  /** Takes back the last move, but not its time or its click. False if there is none, or after a win. */
  undo(): boolean {
    const record = this.record();
    if (record.moves.length === 0 || record.outcome === 'won') return false;
    if (record.outcome === 'lost') {
      // The loss is in the history under the old id, and stays there.
      this.#continues ??= this.#id;
      this.#id = randomId();
      this.#final = undefined;
    }
    this.#assists.add('undo');
    this.#game = this.#play({ ...record, moves: record.moves.slice(0, -1) });
    return true;
  }

  close(): void {
    this.#control.abort();
  }

  #play(from: GameRecord | undefined): Game {
    this.close();
    const { signal } = (this.#control = new AbortController());
    const { source, rules, start } = this.deal;
    const game = new Game(from?.mines ? gridOf(from) : source, this.#player, {
      id: this.#id,
      rules,
      start,
      from,
      signal,
      clock: this.clock.now,
      onMove: (command, change) => this.#host.onMove(command, change),
    });
    game.play().catch((error: unknown) => {
      if (signal.aborted) return;
      // Any other failure is a fault in a front end, which a fresh Game would only meet again.
      if (game.record().mines || (error as { code?: unknown }).code === 'player-failed')
        throw error;
      this.#game = this.#play(game.record());
      this.#host.onFailure(error);
    });
    return game;
  }
}
