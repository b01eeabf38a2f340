import { once } from 'node:events';

/** Prints a line, and waits when the reader is behind, so that long output needs no memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export function printJson(value: unknown): Promise<void> {
  return printLine(JSON.stringify(value));
}

interface Stream {
  readonly isTTY?: boolean;
}

/** Whether the stream understands escape codes. */
export function isLiveTerminal(stream: Stream): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

export function wantsColour(stream: Stream = process.stdout): boolean {
  return isLiveTerminal(stream) && !process.env.NO_COLOR;
}
