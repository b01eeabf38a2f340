import { Command, shareCleared } from '@minesweeper/core';
import {
  MAX_UNANSWERED_MOVES,
  Refused,
  type GameSnapshot,
  type MoveAnswer,
  type MoveRequest,
} from '@minesweeper/protocol';
import { progressOf } from '../boards/deal.ts';
import type { Database, GameRow } from '../database/tables.ts';
import { changeRace } from '../races/change-race.ts';
import type { DealingServices, Services } from '../services.ts';
import { stopGame, storeEnd } from './end-game.ts';
import { HostedGame, loadMoves } from './hosted-game.ts';
import type { MoveWriter } from './move-writer.ts';
import { findOwnGame, snapshotOfEnded, snapshotOfLive } from './snapshots.ts';

/** A game with more moves than this is stopped. Real games have fewer than two for each cell. */
const MAX_MOVES_PER_CELL = 5;
const MAX_EXTRA_MOVES = 2000;

export interface LiveServices extends DealingServices {
  readonly moves: MoveWriter;
  /** A game has got this far, in whole percent. */
  progressed(game: GameRow, progress: number): void;
}

/**
 * A game as one socket plays it. Each move is committed before it is answered, so a player can
 * take nothing back by dropping the link, and learns nothing from a move that was not stored.
 */
export class LiveGame {
  readonly row: GameRow;
  readonly #services: LiveServices;
  readonly #hosted: HostedGame;
  #seq: number;
  /** False once this copy may differ from the log. The client then attaches again. */
  #inStep = true;
  #lastUsed = Date.now();
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;

  private constructor(services: LiveServices, row: GameRow, hosted: HostedGame, seq: number) {
    this.#services = services;
    this.row = row;
    this.#hosted = hosted;
    this.#seq = seq;
  }

  /** Gives what the player sees, and the game itself unless it has ended. */
  static async attach(
    services: LiveServices,
    row: GameRow,
  ): Promise<{ snapshot: GameSnapshot; live?: LiveGame }> {
    if (row.state !== 'playing') return { snapshot: snapshotOfEnded(row) };
    const moves = await loadMoves(services.db, row.id);
    const hosted = await HostedGame.rebuild(row, moves);
    // A process may have died between storing the last move and storing the end.
    if (hosted.game.outcome !== 'unfinished' || moves.at(-1)?.action === 'stop') {
      return { snapshot: await resign(services, row) };
    }
    hosted.setClock(Date.now());
    const live = new LiveGame(services, row, hosted, moves.length);
    return { live, snapshot: snapshotOfLive(row.id, hosted, moves) };
  }

  /** Moves are timed as they arrive, and played one after another. */
  move(request: MoveRequest): Promise<MoveAnswer> {
    if (this.#queued >= 2 * MAX_UNANSWERED_MOVES) throw new Refused('too-fast');
    const at = Date.now();
    const answer = this.#queue.then(() => this.#play(request, at));
    const done = (): number => this.#queued--;
    this.#queued++;
    this.#queue = answer.then(done, done);
    return answer;
  }

  /** Resolves when the moves that have arrived are played, so that giving up cannot overtake a win. */
  settled(): Promise<unknown> {
    return this.#queue;
  }

  async #play({ seq, action, x, y }: MoveRequest, at: number): Promise<MoveAnswer> {
    const { row } = this;
    const services = this.#services;
    const { game } = this.#hosted;
    const { view } = game;
    // After a long rest the log may have been cleared, and could no longer show an end elsewhere.
    const isFresh = at - this.#lastUsed < services.timings.keepMovesMs / 2;
    if (!this.#inStep || !isFresh || seq !== this.#seq + 1) throw new Refused('out-of-step');
    this.#inStep = false;
    this.#lastUsed = at;
    // The sweep may be late, and from this moment the daily board's mines are public.
    const isOverdue = at >= (row.due_at ?? Infinity);
    if (isOverdue || seq > MAX_EXTRA_MOVES + MAX_MOVES_PER_CELL * view.width * view.height) {
      await resign(services, row);
      throw new Refused('out-of-step');
    }

    await this.#hosted.play({ command: new Command(action, x, y), at });
    const progress = progressOf(shareCleared(view));
    const stored = await services.moves.append({
      game_id: row.id,
      seq,
      action,
      x,
      y,
      at,
      progress,
    });
    if (!stored) throw new Refused('out-of-step');
    this.#seq = seq;

    const { change } = this.#hosted;
    const cells = change.opened > 0 ? change.changed : [];
    const opened = cells.map(({ x, y }): [number, number, number] => {
      return [x, y, view.cellAt(x, y) as number];
    });
    if (game.outcome !== 'unfinished') {
      const { end } = await endWith(services, row, (trx) =>
        storeEnd(trx, services.timings, row, game),
      );
      return { opened, end };
    }
    if (opened.length > 0) services.progressed(row, progress);
    this.#inStep = true;
    return { opened, refusal: change.refusal };
  }
}

export async function resign(services: Services, row: GameRow): Promise<GameSnapshot> {
  if (row.state !== 'playing') return snapshotOfEnded(row);
  return endWith(services, row, (trx) => stopGame(trx, services.timings, row, Date.now()));
}

/** Ends a game, moves its race on, and reads back what was committed. */
async function endWith(
  services: Services,
  row: GameRow,
  store: (trx: Database) => Promise<void>,
): Promise<GameSnapshot> {
  const { db } = services;
  if (row.race_code) await changeRace(services, row.race_code, store);
  else await db.transaction().execute(store);
  return snapshotOfEnded(await findOwnGame(db, row.id, row.player_id ?? ''));
}
