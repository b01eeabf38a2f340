import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@minesweeper/testing';

const RELAY = fileURLToPath(new URL('relay.py', import.meta.url));

export interface TerminalRun {
  readonly pid: number;
  /** When the program was started, on `performance.now()`. */
  readonly began: number;
  /** Sends the keys, and returns all that is written until `last` has been. */
  exchange(keys: string, last: string): Promise<Buffer>;
  ended(): Promise<unknown>;
}

/** Starts Node on a real pseudo-terminal, with an empty data folder. */
export async function onTerminal(
  args: readonly string[],
  size: readonly number[] = [80, 24],
): Promise<TerminalRun> {
  const env = {
    ...process.env,
    MINESWEEPER_HOME: scratchFolder(),
    TERM: 'xterm-256color',
    LC_ALL: 'C.UTF-8',
    NO_COLOR: '',
  };
  const relay = spawn('python3', [RELAY, ...size.map(String), process.execPath, ...args], { env });
  const reports = createInterface({ input: relay.stderr })[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  relay.stdout.on('data', (chunk: Buffer) => (unread = Buffer.concat([unread, chunk])));
  await reports.next();
  const began = performance.now();
  relay.stdin.write('.');
  const pid = Number((await reports.next()).value);
  return {
    pid,
    began,
    async exchange(keys, last) {
      relay.stdin.write(keys);
      while (!unread.includes(last)) await once(relay.stdout, 'data');
      const written = unread;
      unread = Buffer.alloc(0);
      return written;
    },
    ended: () => reports.next(),
  };
}
