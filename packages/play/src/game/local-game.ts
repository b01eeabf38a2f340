import {
  addClicks,
  fromPair,
  Game,
  gridOf,
  NO_CLICKS,
  Player,
  startOf,
  totalClicks,
  type Assist,
  type BoardView,
  type Cell,
  type Clicks,
  type Clock,
  type Command,
  type GameRecord,
  type GameResult,
} from '@minesweeper/core';
import type { Ending } from '../board/scene.ts';
import { randomId, type Deal } from './deal.ts';
import type { GameHost, HostEvent } from './host.ts';
import { PausableClock } from './pausable-clock.ts';
import { PointerRecorder } from './pointer-recorder.ts';

/** A Game asks its Player for commands, but a host is sent them. This joins the two. */
class Relay extends Player {
  override readonly mayIdle: boolean = true;
  wasted: Clicks = NO_CLICKS;
  result: GameResult | undefined;
  #give: ((command: Command) => void) | undefined;
  #onApplied: (() => void) | undefined;

  override get extraClicks(): Clicks {
    return this.wasted;
  }

  nextCommand(): Promise<Command> {
    this.release();
    return new Promise((give) => (this.#give = give));
  }

  override finish(result: GameResult): void {
    this.result = result;
    this.release();
  }

  /** Resolves when the Game has dealt with the command. */
  pass(command: Command): Promise<void> {
    return new Promise((applied) => {
      if (!this.#give) return applied();
      this.#onApplied = applied;
      this.#give(command);
    });
  }

  release(): void {
    this.#give = undefined;
    this.#onApplied?.();
  }
}

export interface Clocks {
  readonly clock: Clock;
  /** The calendar time, for the record's date. */
  today(): Date;
}

/** A game in this process: core's Game with pause, undo and a note of any help that was taken. */
export class LocalGame implements GameHost {
  readonly deal: Deal;
  readonly pointer: PointerRecorder;
  readonly #clock: PausableClock;
  readonly #today: () => Date;
  readonly #assists: Set<Assist>;
  #start: Cell | undefined;
  #labels: Deal['labels'];
  #id: string;
  #listener: (event: HostEvent) => void = () => undefined;
  #control = new AbortController();
  #relay = new Relay();
  #game: Game;
  #moved: HostEvent | undefined;
  #final: GameRecord | undefined;

  constructor(deal: Deal, { clock, today }: Clocks) {
    this.deal = deal;
    this.#clock = new PausableClock(clock);
    this.#today = today;
    this.#assists = new Set(deal.assists);
    this.#start = deal.start;
    this.#labels = deal.labels;
    this.#id = deal.id ?? randomId();
    this.#game = this.#play(deal.from);
    this.pointer = new PointerRecorder(this, deal.from);
  }

  get view(): BoardView {
    return this.#game.view;
  }

  get start(): Cell | undefined {
    return this.#start;
  }

  get started(): boolean {
    return this.view.openCount > 0 || this.ending !== undefined || this.timeMs > 0;
  }

  get timeMs(): number {
    return this.#game.timeMs;
  }

  get clicks(): number {
    return totalClicks(this.#game.clicks);
  }

  get assisted(): boolean {
    return this.#assists.size > 0;
  }

  get ending(): Ending | undefined {
    return this.#relay.result;
  }

  get paused(): boolean {
    return this.#clock.paused;
  }

  async send(command: Command): Promise<void> {
    await this.#relay.pass(command);
    // The Game reports a move before its result, and the listener should see both at once.
    const event = this.#moved;
    this.#moved = undefined;
    if (event?.type === 'moved') {
      const move = event.change.refusal ? undefined : this.#game.record().moves.at(-1);
      this.pointer.played(command, move?.timeMs ?? this.timeMs);
    }
    if (event) this.#listener(event);
  }

  listen(listener: (event: HostEvent) => void): void {
    this.#listener = listener;
  }

  close(): void {
    this.#control.abort();
    this.#relay.release();
  }

  record(): GameRecord {
    if (this.#final) return this.#final;
    const labels = Object.entries(this.#labels ?? {}).filter(([, value]) => value !== undefined);
    const played = this.#game.record();
    const pointer = this.pointer.track(played.timeMs);
    const record: GameRecord = {
      ...played,
      origin: this.deal.origin,
      assists: [...this.#assists],
      date: this.#today().toISOString(),
      ...Object.fromEntries(labels),
      ...(pointer && { pointer }),
    };
    if (this.ending) this.#final = record;
    return record;
  }

  setPaused(paused: boolean): void {
    this.#clock.setPaused(paused);
  }

  /** Help counts only while it can still change the result. */
  assist(kind: Assist): void {
    if (!this.ending) this.#assists.add(kind);
  }

  /** For a first try at the daily board that turns out not to be the first. */
  becomePractice(): void {
    this.#labels = { ...this.#labels, daily: undefined };
    this.assist('retry');
  }

  countClicks(clicks: Clicks): void {
    this.#relay.wasted = addClicks(this.#relay.wasted, clicks);
  }

  /** The move's time and its click are not given back. */
  undo(): boolean {
    const record = this.record();
    if (record.moves.length === 0 || record.outcome === 'won') return false;
    if (record.outcome === 'lost') {
      // The loss is in the history under the old id, and stays there.
      const continues = this.#labels?.continues ?? this.#id;
      this.#labels = { ...this.#labels, daily: undefined, continues };
      this.#id = randomId();
      this.#final = undefined;
    }
    // The mines are laid by now, so only the cell that was opened first is known to be safe.
    const start = record.mines && startOf(record);
    if (start) this.#start = fromPair(start);
    this.#assists.add('undo');
    this.#game = this.#play({ ...record, moves: record.moves.slice(0, -1) });
    return true;
  }

  #play(from: GameRecord | undefined): Game {
    this.close();
    const { signal } = (this.#control = new AbortController());
    const game = new Game(
      from?.mines ? gridOf(from) : this.deal.source,
      (this.#relay = new Relay()),
      {
        id: this.#id,
        rules: this.deal.rules,
        start: this.#start,
        from,
        signal,
        clock: this.#clock.now,
        onMove: (command, change) => (this.#moved = { type: 'moved', command, change }),
      },
    );
    game.play().catch((error: unknown) => {
      if (signal.aborted) return;
      // No board could be found for the first open. A fresh Game lets the player try again.
      this.#moved = { type: 'failed', error };
      this.#game = this.#play(game.record());
    });
    return game;
  }
}
