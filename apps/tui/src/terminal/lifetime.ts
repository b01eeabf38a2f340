import { ENDING_SIGNALS, exitStatusOf, suspendProcess } from '@minesweeper/play/node';
import type { Terminal } from './terminal.ts';

export interface LifetimeEvents {
  /** The process is about to be stopped, or finds that it was. */
  onSuspend(): Promise<unknown>;
  onResume(): void;
}

/** Ties a Terminal to the process, so that it is restored on every way out and around Ctrl-Z. */
export class Lifetime {
  /** Resolves with the exit status, or rejects with whatever crashed. */
  readonly ended: Promise<number>;
  readonly #terminal: Terminal;
  readonly #events: LifetimeEvents;
  readonly #removals: (() => void)[] = [];
  #end: (status: number) => void = () => undefined;
  #signalled = false;
  #suspending = false;
  #ending = false;

  constructor(terminal: Terminal, input: NodeJS.EventEmitter, events: LifetimeEvents) {
    this.#terminal = terminal;
    this.#events = events;
    this.ended = new Promise((resolve, reject) => {
      this.#end = (status) => {
        this.#ending = true;
        resolve(status);
      };
      this.#on(process, 'uncaughtException', reject);
    });
    for (const signal of ENDING_SIGNALS) this.#on(process, signal, () => this.endBy(signal));
    // A terminal that has gone away may show here before its signal does.
    for (const event of ['end', 'error'])
      this.#on(input, event, () => this.#end(exitStatusOf('SIGHUP')));
    this.#on(process, 'exit', () => terminal.close());
    if (process.platform === 'win32') return;
    this.#on(process, 'SIGTSTP', this.suspend);
    this.#on(process, 'SIGCONT', () => void events.onSuspend().then(() => this.#resume()));
  }

  quit(): void {
    this.#end(0);
  }

  /** The first signal leaves time to save; a second does not wait for a disk that hangs. */
  endBy(signal: (typeof ENDING_SIGNALS)[number]): void {
    if (this.#signalled && signal !== 'SIGHUP') process.exit(exitStatusOf(signal));
    this.#signalled = true;
    this.#end(exitStatusOf(signal));
  }

  readonly suspend = (): void => {
    if (process.platform === 'win32' || this.#suspending) return;
    this.#suspending = true;
    void this.#events.onSuspend().then(() => {
      this.#suspending = false;
      if (this.#ending) return;
      this.#terminal.leave();
      suspendProcess(() => this.#resume());
    });
  };

  close(): void {
    this.#ending = true;
    this.#terminal.close();
    for (const remove of this.#removals.splice(0)) remove();
  }

  #resume(): void {
    if (this.#ending) return;
    this.#terminal.leave();
    this.#terminal.enter();
    // A stopped process hears of no resize, and this makes Node ask.
    process.kill(process.pid, 'SIGWINCH');
    this.#events.onResume();
  }

  #on(source: NodeJS.EventEmitter, event: string, listener: (error: unknown) => void): void {
    source.on(event, listener);
    this.#removals.push(() => source.off(event, listener));
  }
}
