import { Refused } from '@minesweeper/protocol';
import { Tinypool } from 'tinypool';
import type { BoardRequest, SolvedDeal } from './deal.ts';

const THREADS = 2;
const MAX_WAITING_BOARDS = 200;
const IDLE_MS = 60_000;

/** Threads that find no-guess boards, so that a hard request delays nobody's moves. */
export class BoardWorkers {
  readonly #pool: Tinypool;

  /** `file` is the URL of a module that exports `dealBoard`. */
  constructor(file: string) {
    this.#pool = new Tinypool({
      filename: file,
      name: 'dealBoard',
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
    });
  }

  async deal(request: BoardRequest): Promise<SolvedDeal> {
    if (this.#pool.queueSize >= MAX_WAITING_BOARDS) throw new Refused('too-fast');
    const solved = (await this.#pool.run(request)) as SolvedDeal | undefined;
    if (!solved) throw new Refused('no-board');
    return solved;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
