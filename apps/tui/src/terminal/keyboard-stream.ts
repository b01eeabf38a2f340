import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';

/** Stdin; or the process's own terminal, where stdin was a pipe that brought a board or a replay. */
export function keyboardStream(): ReadStream | undefined {
  const { stdin, platform } = process;
  if (stdin.isTTY) return stdin;
  if (!stdin.readableEnded) return undefined;
  try {
    return new ReadStream(openSync(platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    return undefined;
  }
}
