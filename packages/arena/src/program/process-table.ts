import { spawnSync } from 'node:child_process';
import { descendantsOf } from './cpu-time.ts';

const [FREE, STARTING, CLOSED] = [0, -1, -2];
const START_PATIENCE_MS = 5000;

/**
 * The bots that one worker has started, a process id for each seat. It lives in shared memory,
 * so that the main thread can end them when the worker cannot.
 */
export class ProcessTable {
  readonly slots: Int32Array;

  constructor(slots: Int32Array) {
    this.slots = slots;
  }

  static create(seats: number): ProcessTable {
    return new ProcessTable(new Int32Array(new SharedArrayBuffer(4 * seats)));
  }

  /** Notes the process that `spawn` starts. Once the table is closed, nothing is started. */
  start<T extends { readonly pid?: number }>(seat: number, spawn: () => T): T {
    if (Atomics.compareExchange(this.slots, seat, FREE, STARTING) !== FREE) {
      throw new Error('The run is over.');
    }
    let child: T | undefined;
    try {
      return (child = spawn());
    } finally {
      Atomics.store(this.slots, seat, child?.pid ?? FREE);
      Atomics.notify(this.slots, seat);
    }
  }

  /** Ends the seat's process, with all that it started. */
  kill(seat: number): void {
    const pid = Atomics.load(this.slots, seat);
    if (pid <= 0) return;
    killTree(pid);
    Atomics.compareExchange(this.slots, seat, pid, FREE);
  }

  /** Ends every process, one that is just being started too. */
  close(): void {
    for (let seat = 0; seat < this.slots.length; seat++) {
      do {
        if (Atomics.wait(this.slots, seat, STARTING, START_PATIENCE_MS) === 'timed-out') break;
        this.kill(seat);
      } while (![FREE, CLOSED].includes(Atomics.compareExchange(this.slots, seat, FREE, CLOSED)));
    }
  }
}

/** Ends a process, its process group if it leads one, and descendants that have left that group. */
export function killTree(pid: number): void {
  if (process.platform === 'win32')
    return void spawnSync('taskkill', ['/t', '/f', '/pid', String(pid)]);
  // Every descendant may lead a group too, whose orphans are found in no other way.
  for (const target of [...descendantsOf(pid), pid].flatMap((one) => [-one, one])) {
    try {
      process.kill(target, 'SIGKILL');
    } catch {
      // It has already ended, or there is no such group.
    }
  }
}
