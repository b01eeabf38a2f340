import {
  fromPair,
  gridOf,
  MinesweeperError,
  Mirror,
  totalClicks,
  type BoardSpec,
  type BoardView,
  type Cell,
  type Command,
  type GameRecord,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/race';
import { playedOnElsewhere } from '@minesweeper/messages/session';
import * as units from '@minesweeper/messages/units';
import { isRefused } from '@minesweeper/protocol';
import type { RemoteGame } from '@minesweeper/protocol/client';
import { timeText } from '@minesweeper/scores';
import type { Ending } from '../../board/scene.ts';
import type { GameHost, HostEvent } from '../../game/host.ts';
import { lossMessage } from '../../session/results.ts';
import type { ModeContext } from '../mode.ts';
import type { OnlinePlayer } from './online-player.ts';

/** The GameHost of a game that a server runs. It has no mines and no record until they are fetched. */
export class ServerGame implements GameHost {
  readonly remote: RemoteGame;
  readonly view: BoardView;
  readonly start: Cell | undefined;
  readonly assisted = false;
  ending: Ending | undefined;
  readonly #player: OnlinePlayer;
  #listener: ((event: HostEvent) => void) | undefined;
  #record: GameRecord | undefined;
  #fetching: Promise<void> | undefined;

  constructor(remote: RemoteGame, player: OnlinePlayer) {
    this.remote = remote;
    this.view = remote.view;
    this.start = remote.setup.start;
    this.#player = player;
    this.#noteEnd();
    void player.owe(remote.id, true);
    let { droppedMoves } = remote;
    remote.subscribe((moved) => {
      this.#noteEnd();
      if (remote.failure) this.#listener?.({ type: 'failed', error: remote.failure });
      else if (moved) this.#listener?.({ type: 'moved', ...moved });
      else this.#listener?.({ type: 'changed', cells: this.view.changed });
      if (droppedMoves === remote.droppedMoves) return;
      ({ droppedMoves } = remote);
      this.#listener?.({
        type: 'failed',
        error: new MinesweeperError('server', playedOnElsewhere()),
      });
    });
  }

  get started(): boolean {
    return this.view.openCount > 0;
  }

  /** Neither over, nor taken away by the server. */
  get takesMoves(): boolean {
    return !this.ending && !this.remote.failure;
  }

  get timeMs(): number {
    return this.remote.timeMs;
  }

  get clicks(): number {
    return totalClicks(this.remote.clicks);
  }

  get awaited(): readonly Cell[] | undefined {
    return this.remote.settled || this.remote.failure ? undefined : this.remote.awaited;
  }

  send(command: Command): void {
    this.remote.send(command);
  }

  listen(listener: (event: HostEvent) => void): void {
    this.#listener = listener;
  }

  close(): void {
    this.#listener = undefined;
    this.remote.close();
  }

  record(): GameRecord | undefined {
    return this.#record;
  }

  /** Asks for the mines of a game that has ended. If they are still secret, nothing happens. */
  fetchRecord(): Promise<void> {
    if (!this.ending || this.#record) return Promise.resolve();
    return (this.#fetching ??= this.#player
      .record(this.remote.id)
      .then((record) => {
        if (!record.mines || !this.ending) return;
        this.#record = record;
        this.ending = { ...this.ending, grid: gridOf(record) };
        this.#listener?.({ type: 'changed', cells: 'all' });
      })
      .catch((error: unknown) => {
        if (!isRefused(error, 'not-yet')) this.#listener?.({ type: 'failed', error });
      })
      .finally(() => (this.#fetching = undefined)));
  }

  /** The Session words a result from the record, which has not arrived when the game ends. */
  tellResult(context: ModeContext): void {
    const { ending, timeMs, clicks } = this;
    const figures = { time: timeText(timeMs), clicks: units.clicks({ count: clicks }) };
    if (ending?.won) context.tell(text.youCleared(figures), 'won');
    else
      context.tell(ending?.exploded.length ? lossMessage(ending.exploded) : text.stopped(), 'lost');
  }

  #noteEnd(): void {
    const { end } = this.remote;
    this.ending ??= end && { won: end.state === 'won', exploded: end.exploded.map(fromPair) };
  }
}

/** Stands in for a game while there is none to play, as in a lobby. */
export function noGame(spec: BoardSpec): GameHost {
  const nothing = (): undefined => undefined;
  const facts = { started: false, timeMs: 0, clicks: 0, assisted: false };
  const { view } = new Mirror(spec);
  return { view, ...facts, send: nothing, listen: nothing, close: nothing, record: nothing };
}
