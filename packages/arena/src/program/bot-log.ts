import { writeSync } from 'node:fs';

const BYTES_PER_GAME = 256 * 1024;
const STDERR = 2;

let room = BYTES_PER_GAME;

export function renewLogAllowance(): void {
  room = BYTES_PER_GAME;
}

/** Passes on what a bot prints, to stderr. Past the game's allowance it is dropped. */
export function logForBot(chunk: string | Uint8Array): void {
  if (room <= 0) return;
  const bytes = Buffer.from(chunk).subarray(0, room);
  room -= bytes.length;
  // Written at once, since Node's own streams may queue without bound while a bot runs.
  for (let sent = 0; sent < bytes.length;) {
    try {
      sent += writeSync(STDERR, bytes, sent);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
    }
  }
}

/** Holds all that this process prints to the allowance. */
export function divertOutputToLog(): void {
  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    logForBot(chunk);
    const done = rest.at(-1);
    if (typeof done === 'function') (done as () => void)();
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
}
