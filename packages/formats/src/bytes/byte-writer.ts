/** Writes big-endian fields in turn. */
export class ByteWriter {
  readonly #bytes: number[] = [];

  /** Each value in `size` bytes; a negative one in two's complement. */
  integers(size: number, ...values: readonly number[]): void {
    for (const value of values) {
      for (let place = size; place-- > 0;) this.#bytes.push(Math.floor(value / 256 ** place) & 255);
    }
  }

  append(bytes: Uint8Array): void {
    for (const byte of bytes) this.#bytes.push(byte);
  }

  /** Each text in UTF-8, ended by a zero. */
  terminated(...texts: readonly string[]): void {
    for (const text of texts)
      this.append(new TextEncoder().encode(`${text.replaceAll('\0', '')}\0`));
  }

  toBytes(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}
