import { fork, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { messageOf, MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';
import { cannotLoad } from '../loading/bot-file.ts';
import { processTreeCpuMs, seesProcesses } from '../program/cpu-time.ts';
import { endingOf } from '../program/last-error.ts';
import type { ProcessTable } from '../program/process-table.ts';
import type { ModuleReply, ModuleRequest } from './messages.ts';

const STDERR = 2;
/** How Node exits on Windows, where it would otherwise raise SIGABRT. */
const ABORT_STATUS = 134;

export interface ModuleOptions {
  /** The URL of a script that calls `serveModule`. */
  readonly script: string;
  readonly file: string;
  readonly library?: string;
  readonly table: ProcessTable;
  readonly seat: number;
  /** Whether what the module prints is thrown away. */
  readonly isMuted: boolean;
}

/**
 * A process that runs one module. In the referee's own process a module could reach the seed, the
 * hidden mines and the score, if only by patching a class of the library.
 */
export class ModuleProcess {
  readonly #options: ModuleOptions;
  readonly #child: ChildProcess;
  #waiting: ((reply: ModuleReply) => void) | undefined;
  #waitedMs = 0;
  #failure: Message | undefined;

  constructor(options: ModuleOptions) {
    const { script, table, seat, isMuted } = options;
    const output = isMuted ? 'ignore' : STDERR;
    this.#options = options;
    this.#child = table.start(seat, () =>
      fork(fileURLToPath(script), {
        detached: process.platform !== 'win32',
        stdio: ['ignore', output, output, 'ipc'],
      }),
    );
    this.#child
      .on('error', (error) => this.kill(text.notStarted({ reason: messageOf(error) })))
      .on('exit', (status, signal) => {
        // A full heap cannot be caught, and Node's report of it goes straight to stderr, if anywhere.
        const isAbort = signal === 'SIGABRT' || status === ABORT_STATUS;
        this.kill(isAbort ? text.aborted() : endingOf(status, signal));
      })
      .on('message', (reply: ModuleReply) => {
        if (reply.isFatal && reply.failure) this.kill(reply.failure);
        else this.#waiting?.(reply);
      });
  }

  get hasEnded(): boolean {
    return this.#failure !== undefined;
  }

  /** Its CPU time; or the time spent waiting for it, where the system does not tell. */
  cpuMs(): number {
    return seesProcesses && this.#child.pid ? processTreeCpuMs(this.#child.pid) : this.#waitedMs;
  }

  async load(): Promise<void> {
    const { file, library } = this.#options;
    try {
      await this.ask({ type: 'load', file, library });
    } catch (error) {
      throw this.#failure ? cannotLoad(file, this.#failure) : error;
    }
  }

  /** Rejects with the module's own error, or with the reason why the process has ended. */
  async ask(request: ModuleRequest): Promise<ModuleReply> {
    const began = performance.now();
    const reply = await new Promise<ModuleReply>((resolve) => {
      if (this.#failure) return resolve({ failure: this.#failure });
      this.#waiting = resolve;
      this.#child.send(request, () => {});
    });
    this.#waitedMs += performance.now() - began;
    if (reply.failure) throw new MinesweeperError('player-failed', reply.failure);
    return reply;
  }

  kill(failure: Message): void {
    if (this.#failure) return;
    this.#failure = failure;
    this.#options.table.kill(this.#options.seat);
    this.#waiting?.({ failure });
  }
}
