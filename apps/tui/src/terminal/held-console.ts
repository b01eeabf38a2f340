import { Console } from 'node:console';
import { Writable } from 'node:stream';

const MAX_HELD = 64 * 1024;

/** Keeps what a bot's module logs off the screen. The function returned prints the end of it. */
export function holdConsole(): () => void {
  const original = globalThis.console;
  let held = '';
  const sink = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      held = (held + chunk.toString()).slice(-MAX_HELD);
      done();
    },
  });
  globalThis.console = new Console(sink);
  return () => {
    globalThis.console = original;
    if (held) process.stderr.write(held);
  };
}
