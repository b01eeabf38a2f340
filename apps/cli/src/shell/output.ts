import { once } from 'node:events';

/** Prints a line, and waits when the reader is behind, so that long output needs no memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export function printJson(value: unknown): Promise<void> {
  return printLine(jsonText(value));
}

export function jsonText(value: unknown): string {
  return withEscapes(JSON.stringify(value));
}

/** JSON allows some codes unescaped that a terminal acts on. As escapes they are the same value. */
export function withEscapes(json: string): string {
  return json.replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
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
