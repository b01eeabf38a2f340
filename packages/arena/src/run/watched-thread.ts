import { MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';
import { Tinypool } from 'tinypool';
import { explain } from '../loading/error-place.ts';
import { DEFAULT_TIMEOUT_MS, isOutsider } from '../match.ts';
import { ProcessTable } from '../program/process-table.ts';
import { watchForHang } from './hang-watch.ts';
import { STAGES, type Ledger } from './ledger.ts';
import { MoveLog } from './move-log.ts';
import type { RescueTask, SeatTask, Setback, WorkerSettings } from './task.ts';

export interface Attempt {
  /** The ledger to go on with: a copy, if the thread had to be ended. */
  readonly ledger: Ledger;
  readonly setback?: Setback;
}

interface Breakdown {
  readonly ledger: Ledger;
  readonly reason: Message;
  readonly isLate?: boolean;
}

/** One worker thread under watch. If a built-in bot overruns its time, or the thread fails, a new one carries on. */
export class WatchedThread {
  readonly #worker: URL;
  readonly #settings: WorkerSettings;
  // A pool of its own, so that a task is known to reach the thread that holds these processes.
  #pool: Tinypool | undefined;
  #processes: ProcessTable;
  #moves: MoveLog | undefined;

  constructor(worker: URL, settings: WorkerSettings) {
    this.#worker = worker;
    this.#settings = settings;
    this.#processes = ProcessTable.create(settings.match.entrants.length);
  }

  /** Plays the bot's games in the ledger, up to its next fault. */
  async attempt(ledger: Ledger, seat: number, stop: AbortSignal): Promise<Attempt> {
    const settings = this.#settings;
    if (settings.lostFolder !== undefined) this.#moves ??= MoveLog.create(settings.match.spec);
    const moves = this.#moves;
    const task: SeatTask = {
      settings,
      seat,
      ledger: ledger.data,
      processes: this.#processes.slots,
      moves: moves?.memory,
    };
    ledger.enter(STAGES.arena);
    const ending = await this.#run(task, ledger, stop);
    if (!ending || 'kind' in ending) return { ledger, setback: ending };
    if (stop.aborted) return { ledger: ending.ledger };
    const { reason, isLate } = ending;
    if (ending.ledger.stage === STAGES.arena)
      throw new MinesweeperError('player-failed', text.runFailed({ reason }));
    const index = ending.ledger.nextGame(seat);
    if (index === undefined) return { ledger: ending.ledger };
    const rescue: RescueTask | undefined = moves && { settings, seat, index, moves: moves.moves() };
    const failure =
      rescue && ((await this.#start().run(rescue, { name: 'rescueGame' })) as Setback | undefined);
    return { ledger: ending.ledger, setback: failure ?? { kind: 'fault', reason, isLate } };
  }

  /** Lets the programs read their last lines and leave by themselves. */
  async dismissPrograms(): Promise<void> {
    if (!this.#processes.slots.some((pid) => pid > 0)) return;
    const signal = AbortSignal.timeout(DEFAULT_TIMEOUT_MS);
    await this.#pool?.run(undefined, { name: 'dismissPrograms', signal }).catch(() => {});
  }

  endProcessOf(seat: number): void {
    this.#processes.kill(seat);
  }

  /** Ends the thread and its bots' processes, without waiting. */
  close(): void {
    this.#processes.close();
    this.#pool?.destroy().catch(() => {});
    this.#pool = undefined;
    this.#moves = undefined;
    this.#processes = ProcessTable.create(this.#settings.match.entrants.length);
  }

  #start(): Tinypool {
    if (this.#pool) return this.#pool;
    this.#pool = new Tinypool({ filename: this.#worker.href, minThreads: 1, maxThreads: 1 });
    // A thread that fails between batches is replaced, and no game is to blame.
    this.#pool.on('error', () => {});
    return this.#pool;
  }

  #run(
    task: SeatTask,
    ledger: Ledger,
    stop: AbortSignal,
  ): Promise<Setback | Breakdown | undefined> {
    return new Promise((resolve) => {
      let isOver = false;
      const end = (ending: Setback | Breakdown | undefined): void => {
        isOver = true;
        endWatch();
        stop.removeEventListener('abort', onStop);
        resolve(ending);
      };
      const giveUp = (reason: Message, isLate?: boolean): void => {
        if (isOver) return;
        // Copied first, or the worker might go on entering games.
        end({ ledger: ledger.copy(), reason, isLate });
        this.close();
      };
      const onStop = (): void => giveUp(text.stopped());
      stop.addEventListener('abort', onStop);
      // The referee times any other bot, since only a built-in one can keep its thread busy. Those
      // have no limit unless one is given, so that their results do not depend on the machine's load.
      const { entrants, timeoutMs } = this.#settings.match;
      const limits = isOutsider(entrants[task.seat]) ? {} : { [STAGES.playing]: timeoutMs };
      const endWatch = watchForHang(ledger, limits, (reason) => giveUp(reason, true));
      this.#start()
        .run(task, { name: 'playSeat' })
        .then(end, (error: unknown) => giveUp(text.crashedThread({ reason: explain(error) })));
    });
  }
}
