import { messageOf, MinesweeperError } from '@minesweeper/core';
import { Tinypool } from 'tinypool';
import { cannotLoad, isBuiltIn } from '../load-bot.ts';
import { DEFAULT_TIMEOUT_MS } from '../match.ts';
import { STAGES, type Ledger } from './ledger.ts';
import { ProcessTable } from './process-table.ts';
import type { BatchTask, RunFailure, WorkerSettings } from './task.ts';

const WATCH_INTERVAL_MS = 50;

/** One worker thread under watch. If a bot hangs or brings it down, a new thread carries on. */
export class Lane {
  readonly #settings: WorkerSettings;
  // A pool of its own, so that a task is known to reach the thread that holds these processes.
  readonly #pool: Tinypool;
  #processes: ProcessTable;

  constructor(worker: URL, settings: WorkerSettings) {
    this.#settings = settings;
    this.#processes = ProcessTable.create(settings.match.entrants.length);
    this.#pool = new Tinypool({
      filename: worker.href,
      name: 'playBatch',
      minThreads: 1,
      maxThreads: 1,
    });
    // A thread that fails between batches is replaced, and no game is to blame.
    this.#pool.on('error', () => {});
  }

  /** Gives the ledger filled in; only in part, if `stop` aborts. */
  async play(batch: Ledger, stop: AbortSignal): Promise<Ledger> {
    let ledger = batch;
    while (!stop.aborted) {
      const breakdown = await this.#attempt(ledger, stop);
      if (!breakdown) break;
      ledger = breakdown.ledger;
      if (!stop.aborted) this.#blame(ledger, breakdown.reason);
    }
    return ledger;
  }

  /** Lets the programs read their last lines and leave by themselves. */
  async dismissPrograms(): Promise<void> {
    if (!this.#processes.slots.some((pid) => pid > 0)) return;
    const signal = AbortSignal.timeout(DEFAULT_TIMEOUT_MS);
    await this.#pool.run(undefined, { name: 'dismissPrograms', signal }).catch(() => {});
  }

  killPrograms(): void {
    this.#processes.close();
  }

  async close(): Promise<void> {
    this.killPrograms();
    await this.#pool.destroy();
  }

  /** Resolves to nothing when the batch is done, or else to why and where the thread ended. */
  async #attempt(ledger: Ledger, stop: AbortSignal): Promise<Breakdown | undefined> {
    const thread = new AbortController();
    let breakdown: Breakdown | undefined;
    const giveUp = (reason: string): void => {
      // Copied first, or the worker might enter the death of its programs as their fault.
      breakdown ??= { ledger: ledger.copy(), reason };
      this.killPrograms();
      thread.abort();
    };
    const onStop = (): void => giveUp('The run was stopped.');
    stop.addEventListener('abort', onStop);
    const watch = this.#watch(ledger, giveUp);

    let failure: RunFailure | undefined;
    try {
      const task: BatchTask = {
        settings: this.#settings,
        ledger: ledger.data,
        processes: this.#processes.slots,
      };
      failure = (await this.#pool.run(task, { signal: thread.signal })) as RunFailure | undefined;
    } catch (error) {
      breakdown ??= { ledger, reason: `It crashed its thread: ${messageOf(error)}` };
      this.killPrograms();
      this.#processes = ProcessTable.create(ledger.data.seats);
    } finally {
      clearInterval(watch);
      stop.removeEventListener('abort', onStop);
    }
    if (failure) throw new MinesweeperError(failure.code, failure.message);
    return breakdown;
  }

  // It counts ticks, not time, so that a run which was suspended finds no bot late.
  #watch(ledger: Ledger, onHang: (reason: string) => void): NodeJS.Timeout {
    let beat = ledger.beat;
    let silentMs = 0;
    return setInterval(() => {
      const last = beat;
      beat = ledger.beat;
      silentMs = beat === last ? silentMs + WATCH_INTERVAL_MS : 0;
      const limitMs = this.#limitMs(ledger);
      if (silentMs >= limitMs) onHang(`It gave no answer within ${limitMs / 1000} s.`);
    }, WATCH_INTERVAL_MS);
  }

  #limitMs({ stage, seat }: Ledger): number {
    const { entrants, timeoutMs } = this.#settings.match;
    if (stage === STAGES.arena) return Infinity;
    if (stage === STAGES.loading) return Math.max(timeoutMs ?? 0, DEFAULT_TIMEOUT_MS);
    // Built-in bots count their steps, and their results must not depend on the machine's load.
    const isTrusted = entrants[seat].kind === 'bot' && isBuiltIn(entrants[seat].name);
    return timeoutMs ?? (isTrusted ? Infinity : DEFAULT_TIMEOUT_MS);
  }

  #blame(ledger: Ledger, reason: string): void {
    const { stage, seat } = ledger;
    if (stage === STAGES.loading)
      throw cannotLoad(this.#settings.match.entrants[seat].name, reason);
    if (stage === STAGES.arena) throw new Error(`A worker of the arena failed. ${reason}`);
    const index = ledger.nextGame(seat);
    if (index !== undefined) ledger.setFault(seat, index, reason);
    ledger.enter(STAGES.arena);
  }
}

interface Breakdown {
  readonly ledger: Ledger;
  readonly reason: string;
}
