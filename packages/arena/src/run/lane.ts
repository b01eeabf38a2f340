import { MinesweeperError } from '@minesweeper/core';
import type { Dropouts } from './dropouts.ts';
import type { Ledger } from './ledger.ts';
import type { WorkerSettings } from './task.ts';
import { WatchedThread } from './watched-thread.ts';

/** Plays one batch at a time on its thread, bot after bot. */
export class Lane {
  readonly #thread: WatchedThread;
  readonly #dropouts: Dropouts;
  readonly #onFault: () => void;

  constructor(worker: URL, settings: WorkerSettings, dropouts: Dropouts, onFault: () => void) {
    this.#thread = new WatchedThread(worker, settings);
    this.#dropouts = dropouts;
    this.#onFault = onFault;
  }

  /** Gives the ledger filled in; only in part, if `stop` aborts. */
  async play(batch: Ledger, stop: AbortSignal): Promise<Ledger> {
    let ledger = batch;
    for (let seat = 0; seat < batch.data.seats; seat++) {
      const isDropped = (): boolean => this.#dropouts.reasonFor(seat) !== undefined;
      while (!stop.aborted && !isDropped() && ledger.nextGame(seat) !== undefined) {
        ledger = await this.#playUntilFault(ledger, seat, stop);
      }
      if (isDropped()) this.#thread.endProcessOf(seat);
    }
    return ledger;
  }

  dismissPrograms(): Promise<void> {
    return this.#thread.dismissPrograms();
  }

  close(): void {
    this.#thread.close();
  }

  async #playUntilFault(batch: Ledger, seat: number, stop: AbortSignal): Promise<Ledger> {
    const before = batch.played(seat);
    const { ledger, setback } = await this.#thread.attempt(batch, seat, stop);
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
