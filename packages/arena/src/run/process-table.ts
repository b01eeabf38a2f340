import { spawnSync } from 'node:child_process';

const [FREE, STARTING, CLOSED] = [0, -1, -2];
const START_PATIENCE_MS = 5000;

/**
 * The programs that one worker has started, a process id for each seat. It lives in shared memory,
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

function killTree(pid: number): void {
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/t', '/f', '/pid', String(pid)]);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole process group has already ended.
  }
}
