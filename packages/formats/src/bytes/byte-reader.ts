import * as text from '@minesweeper/messages/reading';
import { badFile } from '../format.ts';

type Part =
  | 'header'
  | 'board'
  | 'mines'
  | 'player'
  | 'flags'
  | 'properties'
  | 'events'
  | 'checksum'
  | 'games';

/** Reads big-endian fields in turn, and never past the end, whatever a length field says. */
export class ByteReader {
  /** What is being read, for the message when the bytes run out. */
  part: Part;
  at = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array, part: Part = 'header') {
    this.#bytes = bytes;
    this.part = part;
  }

  get left(): number {
    return this.#bytes.length - this.at;
  }

  /** Returns where the skipped bytes begin. */
  skip(count: number): number {
    const start = this.at;
    if (count > this.#bytes.length - start) throw badFile(text.cutShort({ part: this.part }));
    this.at = start + count;
    return start;
  }

  u8(): number {
    return this.#bytes[this.skip(1)];
  }

  u16(): number {
    const at = this.skip(2);
    return (this.#bytes[at] << 8) | this.#bytes[at + 1];
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u24(): number {
    return (this.u8() << 16) | this.u16();
  }

  u32(): number {
    return this.u16() * 0x10000 + this.u16();
  }

  take(count: number): Uint8Array {
    return this.#bytes.subarray(this.skip(count), this.at);
  }

  /** The next `size` bytes, to be read by themselves. */
  section(part: Part, size: number): ByteReader {
    this.part = part;
    return new ByteReader(this.take(size), part);
  }

  /** Bytes that follow their one-byte count. */
  counted(): Uint8Array {
    return this.take(this.u8());
  }

  /** Bytes up to a zero, which is consumed. */
  terminated(): Uint8Array {
    const end = this.#bytes.indexOf(0, this.at);
    return this.take(end < 0 ? Infinity : end + 1 - this.at).subarray(0, -1);
  }
}
