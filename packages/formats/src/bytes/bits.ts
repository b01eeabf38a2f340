const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const DIGIT_BITS = 6;

/** Packs numbers into URL-safe text, most significant bit first. */
export class BitWriter {
  readonly #digits: number[] = [];
  #length = 0;

  /** Writes the low `count` bits of `value`. */
  write(value: number, count: number): void {
    for (; count-- > 0; this.#length++) {
      const place = DIGIT_BITS - 1 - (this.#length % DIGIT_BITS);
      this.#digits[Math.floor(this.#length / DIGIT_BITS)] |= ((value >> count) & 1) << place;
    }
  }

  toString(): string {
    return this.#digits.map((digit) => BASE64URL[digit]).join('');
  }
}

export class BitReader {
  readonly #digits: Uint8Array;
  readonly #tooShort: () => Error;
  #at = 0;

  constructor(text: string, tooShort: () => Error) {
    this.#digits = Uint8Array.from(text, (digit) => BASE64URL.indexOf(digit));
    this.#tooShort = tooShort;
  }

  read(count: number): number {
    if (this.#at + count > this.#digits.length * DIGIT_BITS) throw this.#tooShort();
    let value = 0;
    for (; count-- > 0; this.#at++) {
      const place = DIGIT_BITS - 1 - (this.#at % DIGIT_BITS);
      value = value * 2 + ((this.#digits[Math.floor(this.#at / DIGIT_BITS)] >> place) & 1);
    }
    return value;
  }
}

export function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}
