import {
  BUTTON_OF_ACTION,
  fromPair,
  isOnBoard,
  Mirror,
  NO_CLICKS,
  systemClock,
  type BoardView,
  type Cell,
  type CellState,
  type Change,
  type Clicks,
  type Command,
  type Setup,
} from '@minesweeper/core';
import type { GameEnd, GameSnapshot, MoveAnswer } from '../answers.ts';
import { MAX_UNANSWERED_MOVES } from '../limits.ts';
import { isRefused } from '../refusal.ts';
import { countStored, meansTheSame } from './catch-up.ts';
import type { Connection } from './connection.ts';

const PAUSE_AFTER_REFUSAL_MS = 250;

/** A move whose effect has just become known: at once for a flag, and otherwise with its answer. */
export interface Moved {
  readonly command: Command;
  readonly change: Change;
}

/**
 * A game that runs on a server. Flags show at once, and moves go out without waiting for earlier
 * answers. After any failure it fetches the game again, and resends what the server does not have.
 */
export class RemoteGame {
  readonly id: string;
  readonly setup: Setup;
  readonly view: BoardView;
  /** Set only when the server has stored it. */
  end: GameEnd | undefined;
  /** Set when the game cannot go on, as when the operator has removed it. */
  failure: unknown;
  /** Counts the moves that were dropped, because another window had changed what they would do. */
  droppedMoves = 0;
  readonly #connection: Connection;
  readonly #mirror: Mirror;
  readonly #listeners = new Set<(moved?: Moved) => void>();
  readonly #closing = new AbortController();
  readonly #stopListening: () => void;
  #clicks: Record<keyof Clicks, number> = { ...NO_CLICKS };
  /** The moves after number `#answered`, of which the first `#sent` are on their way. */
  #unanswered: Command[] = [];
  #answered = 0;
  #sent = 0;
  /** Counts fetches, so that answers to what was sent before the last one are ignored. */
  #fetches = 0;
  #fetching = false;
  /** The reading of this machine's clock at which the game's clock was 0. */
  #startedAt: number | undefined;

  constructor(connection: Connection, snapshot: GameSnapshot) {
    const { game, width, height, mines, rules, start } = snapshot;
    this.id = game;
    this.setup = { width, height, mineCount: mines, rules, start: start && fromPair(start) };
    this.#connection = connection;
    this.#mirror = new Mirror(snapshot);
    this.view = this.#mirror.view;
    this.#answered = snapshot.seq;
    this.#stopListening = connection.onConnect(() => this.refresh());
    this.#restore(snapshot);
  }

  /** For a race, this resolves when the countdown ends. */
  static async attach(
    connection: Connection,
    game: string,
    signal?: AbortSignal,
  ): Promise<RemoteGame> {
    return new RemoteGame(connection, await connection.insist('game:attach', { game }, signal));
  }

  get clicks(): Clicks {
    return { ...this.#clicks };
  }

  /** Only for show until the game ends, since the server's clock is the one that counts. */
  get timeMs(): number {
    if (this.end) return this.end.timeMs;
    return this.#startedAt === undefined ? 0 : Math.round(systemClock() - this.#startedAt);
  }

  /** Whether every move so far has its answer. */
  get settled(): boolean {
    return this.#unanswered.length === 0;
  }

  /** The hidden cells that moves under way will open, which a front end shows as pressed. */
  get awaited(): Cell[] {
    const { view } = this;
    const reach = ({ action, x, y }: Command): Cell[] => {
      if (action !== 'chord') return action === 'open' ? [{ x, y }] : [];
      const around = view.neighbours(x, y);
      const flags = around.filter((cell) => view.cellAt(cell.x, cell.y) === 'flag');
      return flags.length === view.cellAt(x, y) ? around : [];
    };
    return this.#unanswered.flatMap(reach).filter(({ x, y }) => view.cellAt(x, y) === 'hidden');
  }

  /** `listener` is called after each change, while `view.changed` lists the cells concerned. */
  subscribe(listener: (moved?: Moved) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(command: Command): void {
    if (this.end || this.failure || !isOnBoard(this.view, command.x, command.y)) return;
    this.#unanswered.push(command);
    this.#foresee(command);
    this.#transmit();
    const { changed } = this.view;
    this.#notify(changed.length > 0 ? { command, change: { changed, opened: 0 } } : undefined);
  }

  /**
   * Gives the game up. It ends as `stopped`, unless a move under way ends it first. If another
   * window has played on, the game is that window's, and goes on.
   */
  async resign(): Promise<void> {
    if (this.end) return;
    const seq = this.#answered + this.#unanswered.length;
    try {
      this.#restore(await this.#connection.ask('game:resign', { game: this.id, seq }));
    } catch (error) {
      if (!isRefused(error, 'out-of-step')) throw error;
    }
  }

  /** Fetches the game again, as when the server may have ended it. */
  refresh(afterMs: number = 0): void {
    if (this.#fetching || this.end) return;
    const { signal } = this.#closing;
    this.#fetching = true;
    this.#fetches++;
    new Promise((resolve) => setTimeout(resolve, afterMs))
      .then(() => this.#connection.insist('game:attach', { game: this.id }, signal))
      .then((snapshot) => this.#restore(snapshot))
      .catch((error: unknown) => {
        this.failure = error;
        this.#mirror.update([]);
        this.#notify();
      });
  }

  close(): void {
    this.#listeners.clear();
    this.#stopListening();
    this.#closing.abort();
  }

  #restore(snapshot: GameSnapshot): void {
    if (this.end) return;
    const next = new Mirror(snapshot);
    next.show(snapshot);
    const stored = countStored(this.#unanswered, this.#answered, snapshot);
    const unplayed = snapshot.end ? [] : this.#unanswered.slice(stored);
    const isOvertaken = snapshot.seq > this.#answered + stored;
    this.#unanswered = isOvertaken
      ? unplayed.filter((command) => meansTheSame(command, this.view, next.view))
      : unplayed;
    this.droppedMoves += unplayed.length - this.#unanswered.length;
    this.#answered = snapshot.seq;
    this.#sent = 0;
    this.#fetches++;
    this.#fetching = false;
    this.#clicks = { ...snapshot.clicks };
    this.end = snapshot.end;
    // All in one step, so that `view.changed` lists everything that differs.
    for (const command of this.#unanswered) this.#foresee(command, next);
    this.#mirror.show(next.view.toPosition());
    if (this.view.openCount > 0) this.#startedAt = systemClock() - snapshot.timeMs;
    this.#transmit();
    this.#notify();
  }

  /** Whether a cell takes a flag depends on nothing hidden, so there is no answer to wait for. */
  #foresee({ action, x, y }: Command, mirror: Mirror = this.#mirror): void {
    this.#clicks[BUTTON_OF_ACTION[action]]++;
    const [from, to]: CellState[] = action === 'flag' ? ['hidden', 'flag'] : ['flag', 'hidden'];
    const applies = (action === 'flag' || action === 'unflag') && mirror.view.cellAt(x, y) === from;
    mirror.update(applies ? [{ x, y, state: to }] : []);
  }

  #transmit(): void {
    const fetches = this.#fetches;
    const most = Math.min(this.#unanswered.length, MAX_UNANSWERED_MOVES);
    while (!this.#fetching && this.#sent < most) {
      const { action, x, y } = this.#unanswered[this.#sent++];
      const seq = this.#answered + this.#sent;
      this.#connection
        .ask('game:move', { game: this.id, seq, action, x, y })
        .then((answer) => fetches === this.#fetches && this.#accept(answer))
        .catch((error: unknown) => {
          if (fetches !== this.#fetches) return;
          this.refresh(isRefused(error, 'out-of-step') ? 0 : PAUSE_AFTER_REFUSAL_MS);
        });
    }
  }

  #accept({ opened, refusal, end }: MoveAnswer): void {
    const [command] = this.#unanswered.splice(0, 1);
    this.#answered++;
    this.#sent--;
    this.#mirror.update(opened.map(([x, y, state]) => ({ x, y, state })));
    if (this.view.openCount > 0) this.#startedAt ??= systemClock();
    if (end) {
      // The server never counts the moves that were made before the news of the end arrived.
      for (const { action } of this.#unanswered.splice(0)) this.#clicks[BUTTON_OF_ACTION[action]]--;
      this.end = end;
      this.#fetches++;
    }
    this.#transmit();
    const change = { changed: this.view.changed, opened: opened.length, refusal };
    const wasForeseen = !refusal && (command.isFlag || command.isUnflag);
    this.#notify(wasForeseen ? undefined : { command, change });
  }

  #notify(moved?: Moved): void {
    for (const listener of [...this.#listeners]) listener(moved);
  }
}
