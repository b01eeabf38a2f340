import { StringDecoder } from 'node:string_decoder';
import AnsiParser from 'node-ansiparser';
import type { Input, InputListener } from './input.ts';
import { backgroundOf, keyOfCsi, keyOfLinuxConsole, keyOfSs3, mouseOf } from './sequences.ts';
import { TypedText } from './typed-text.ts';

const ESC = '\x1b';
const CTRL_C = '\x03';
const [PASTE_START, PASTE_END] = [200, 201];
/** The parser's states: between sequences, just after ESC, and among a sequence's numbers. */
const [GROUND, AFTER_ESC, IN_NUMBERS] = [0, 1, 4];
/** How long a lone ESC waits before it is the Escape key, and a begun sequence before it is dropped. */
const [ESCAPE_MS, SEQUENCE_MS] = [40, 500];

/** Some keys and old mouse reports go on for a few bytes after the parser takes them for ended. */
interface Tail {
  readonly isWhole: (bytes: string) => boolean;
  readonly read: (bytes: string) => void;
  bytes: string;
}

/**
 * Turns a terminal's bytes into events, in order, however they are split or joined on the way. The
 * parser finds where each sequence ends, so no part of one that we do not know is taken for a key.
 */
export class InputDecoder {
  readonly #listener: InputListener;
  readonly #text: TypedText;
  readonly #utf8 = new StringDecoder('utf8');
  readonly #parser = new AnsiParser({
    inst_p: (printed) => this.#character(printed),
    inst_x: (control) => this.#character(control),
    inst_c: (prefix, numbers, final) => this.#csi(prefix, numbers, final),
    inst_e: (_, final) => final === 'O' && this.#expectKey(keyOfSs3),
    inst_o: (reply) => this.#emit(backgroundOf(reply)),
  });
  #tail: Tail | undefined;
  /** How many ESCs in a row began the present sequence. A second one means Alt. */
  #escapes = 0;
  #timer: NodeJS.Timeout | undefined;
  #gaveUpOnEscape = false;

  constructor(listener: InputListener) {
    this.#listener = listener;
    this.#text = new TypedText(listener);
  }

  get isWaiting(): boolean {
    return this.#timer !== undefined || this.#text.isWaiting;
  }

  feed(bytes: Buffer): void {
    const start = bytes.toString('latin1', 0, 2);
    this.stop();
    // A sequence or a paste that lost its end must not swallow the way out.
    if (start === CTRL_C) {
      this.#reset();
      this.#text.flush();
    }
    // The late half of a mouse report must not be taken for keys: its digits would pick a level.
    if (this.#gaveUpOnEscape && /^\[[<\dA-Z]/.test(start)) this.#parse(ESC);
    this.#gaveUpOnEscape = false;
    for (const byte of bytes) {
      if (this.#tail) this.#continueTail(this.#tail, String.fromCharCode(byte));
      else for (const character of this.#utf8.write(Buffer.of(byte))) this.#parse(character);
    }
    this.#text.endOfRead();
    const state = this.#parser.current_state;
    if (this.#text.isInPaste || (state === GROUND && !this.#tail)) return;
    this.#timer = setTimeout(() => this.#giveUp(), state === AFTER_ESC ? ESCAPE_MS : SEQUENCE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#text.stop();
  }

  #parse(character: string): void {
    const state = this.#parser.current_state;
    if (character === ESC) this.#escapes = state === AFTER_ESC ? this.#escapes + 1 : 1;
    // Alt with a key that the parser would wait after or pass on, and rxvt's keys that end in `$`.
    const isAlt = state === AFTER_ESC && character !== ESC && !/[0-~]/.test(character);
    if (isAlt || (state === IN_NUMBERS && character === '$')) this.#reset();
    else this.#parser.parse(character);
  }

  #character(typed: string): void {
    const isText = /[\P{Cc}\r\n\t]/u.test(typed);
    if (isText) this.#text.add(typed);
    else if (typed === '\b' || typed === '\x7f') this.#emit({ type: 'key', key: 'Backspace' });
    else this.#emit({ type: 'key', key: `Ctrl+${String.fromCharCode(typed.charCodeAt(0) + 96)}` });
  }

  #csi(prefix: string, numbers: number[], final: string): void {
    if (prefix === '<' && /m/i.test(final)) return this.#emit(mouseOf(numbers, final === 'm'));
    if (prefix !== '') return;
    if (final === '~' && numbers[0] === PASTE_START && !this.#text.isInPaste) {
      this.#text.flush();
      this.#text.isInPaste = true;
    } else if (final === '~' && numbers[0] === PASTE_END) this.#text.flush();
    else if (this.#text.isInPaste) return;
    else if (final === 'O') this.#emit({ type: 'blur' });
    else if (final === '[') this.#expectKey(keyOfLinuxConsole);
    else if (final === 'M' && numbers.length === 1) {
      const read = (bytes: string): void =>
        this.#emit(
          mouseOf(
            Array.from(bytes, (byte) => byte.charCodeAt(0) - 32),
            false,
          ),
        );
      this.#tail = { bytes: '', isWhole: ({ length }) => length === 3, read };
    } else this.#emitKey(keyOfCsi(numbers, final));
  }

  /** Some terminals put the number of a modifier before the final letter. */
  #expectKey(keyOf: (final: string) => string | undefined): void {
    const read = (bytes: string): void =>
      this.#emitKey(bytes.length > 1 ? undefined : keyOf(bytes));
    if (!this.#text.isInPaste)
      this.#tail = { bytes: '', isWhole: (bytes) => /[^\d;]$/.test(bytes), read };
  }

  #continueTail(tail: Tail, byte: string): void {
    tail.bytes += byte;
    if (!tail.isWhole(tail.bytes)) return;
    this.#tail = undefined;
    tail.read(tail.bytes);
  }

  #giveUp(): void {
    this.#timer = undefined;
    this.#gaveUpOnEscape = this.#parser.current_state === AFTER_ESC;
    this.#reset();
    for (let i = 0; this.#gaveUpOnEscape && i < this.#escapes; i++)
      this.#emit({ type: 'key', key: 'Escape' });
  }

  #reset(): void {
    this.#parser.reset();
    this.#tail = undefined;
  }

  #emitKey(key: string | undefined): void {
    if (key && this.#escapes === 1) this.#emit({ type: 'key', key });
  }

  /** Inside a paste, only text counts. */
  #emit(input: Input | undefined): void {
    if (!input || this.#text.isInPaste) return;
    this.#text.flush();
    this.#listener.onInput(input);
  }
}
