import { MAX_FILE_BYTES } from '@minesweeper/core';
import { decodeText } from '@minesweeper/formats';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const LINE_FEED = 0x0a;
const RETURN = 0x0d;

/** The start of a stream, and the stream as if nothing had been taken from it. Read that, or close it. */
export async function peek(
  chunks: Chunks,
  size: number,
): Promise<{ head: Uint8Array; all: AsyncIterable<Uint8Array>; close: () => Promise<unknown> }> {
  const rest = (async function* () {
    yield* chunks;
  })();
  const head = await take(rest, size);
  async function* all(): AsyncIterable<Uint8Array> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head, all: all(), close: () => rest.return() };
}

/** The whole stream; but it stops one chunk past the size limit, which the readers refuse. */
export async function collect(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  const bytes = await take(iterator, MAX_FILE_BYTES + 1);
  await iterator.return?.();
  return bytes;
}

/** The lines of a text in any encoding that `decodeText` knows. One over the size limit is null. */
export async function* linesOf(
  head: Uint8Array,
  chunks: AsyncIterable<Uint8Array>,
): AsyncIterable<string | null> {
  const end = head.includes(RETURN) && !head.includes(LINE_FEED) ? RETURN : LINE_FEED;
  const wide = utf16Of(head);
  let parts: Uint8Array[] = [];
  let size = 0;
  const line = (): string | null => (size > MAX_FILE_BYTES ? null : decodeText(joined(parts)));
  for await (const chunk of wide ? asUtf8(chunks, wide) : chunks) {
    for (let start = 0; start < chunk.length;) {
      const found = chunk.indexOf(end, start);
      const stop = found < 0 ? chunk.length : found;
      size += stop - start;
      if (size <= MAX_FILE_BYTES) parts.push(chunk.subarray(start, stop));
      if (found < 0) break;
      yield line();
      [parts, size, start] = [[], 0, stop + 1];
    }
  }
  if (size > 0) yield line();
}

/** Safari cannot iterate over a stream by itself. */
export async function* chunksOf(blob: Blob): AsyncIterable<Uint8Array> {
  const step = 1024 * 1024;
  for (let start = 0; start < blob.size; start += step) {
    yield new Uint8Array(await blob.slice(start, start + step).arrayBuffer());
  }
}

/** JSON is nearly all ASCII, so in UTF-16 every other byte is zero. */
function utf16Of(head: Uint8Array): string | undefined {
  const zeros = [0, 0];
  const start = head.subarray(0, 256);
  start.forEach((byte, i) => (zeros[i % 2] += Number(byte === 0)));
  if (Math.abs(zeros[0] - zeros[1]) <= start.length / 4) return undefined;
  return zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
}

async function* asUtf8(chunks: Chunks, encoding: string): AsyncIterable<Uint8Array> {
  const [decoder, encoder] = [new TextDecoder(encoding), new TextEncoder()];
  for await (const chunk of chunks) yield encoder.encode(decoder.decode(chunk, { stream: true }));
}

async function take(chunks: AsyncIterator<Uint8Array>, size: number): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for (let taken = 0; taken < size;) {
    const next = await chunks.next();
    if (next.done) break;
    parts.push(next.value);
    taken += next.value.length;
  }
  return joined(parts);
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
