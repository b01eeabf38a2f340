import { MinesweeperError } from '@minesweeper/core';
import type { Dropouts } from './dropouts.ts';
import type { Ledger } from './ledger.ts';
import { isModule, type WorkerSettings } from './task.ts';
import { WatchedThread } from './watched-thread.ts';

/**
 * Plays one batch at a time, bot after bot. Each module has a thread to itself, so that its globals,
 * timers and crashes reach no other bot. The other bots share one.
 */
export class Lane {
  readonly #threads: readonly WatchedThread[];
  readonly #shared: WatchedThread;
  readonly #dropouts: Dropouts;
  readonly #onFault: () => void;

  constructor(worker: URL, settings: WorkerSettings, dropouts: Dropouts, onFault: () => void) {
    this.#shared = new WatchedThread(worker, settings);
    this.#threads = settings.match.entrants.map((entrant) =>
      isModule(entrant) ? new WatchedThread(worker, settings) : this.#shared,
    );
    this.#dropouts = dropouts;
    this.#onFault = onFault;
  }

  /** Gives the ledger filled in; only in part, if `stop` aborts. */
  async play(batch: Ledger, stop: AbortSignal): Promise<Ledger> {
    let ledger = batch;
    for (const [seat, thread] of this.#threads.entries()) {
      const isDropped = (): boolean => this.#dropouts.reasonFor(seat) !== undefined;
      while (!stop.aborted && !isDropped() && ledger.nextGame(seat) !== undefined) {
        ledger = await this.#playUntilFault(ledger, seat, stop);
      }
      if (isDropped() && thread !== this.#shared) thread.close();
    }
    return ledger;
  }

  dismissPrograms(): Promise<void> {
    return this.#shared.dismissPrograms();
  }

  close(): void {
    for (const thread of new Set(this.#threads)) thread.close();
  }

  async #playUntilFault(batch: Ledger, seat: number, stop: AbortSignal): Promise<Ledger> {
    const before = batch.played(seat);
    const { ledger, setback } = await this.#threads[seat].attempt(batch, seat, stop);
    this.#dropouts.noteFinished(seat, ledger.played(seat) - before);
    if (setback?.kind === 'fault') {
      ledger.setFault(seat, ledger.data.first + ledger.played(seat), setback.reason);
      this.#dropouts.noteFault(seat, setback.reason, setback.isLate ?? false);
      this.#onFault();
    } else if (
      setback &&
      !(setback.kind === 'unfit' && this.#dropouts.drop(seat, setback.reason))
    ) {
      throw new MinesweeperError(setback.code, setback.reason);
    }
    return ledger;
  }
}
