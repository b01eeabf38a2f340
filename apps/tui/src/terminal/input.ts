/* eslint-disable no-control-regex -- escape sequences are this file's subject */
export type Button = 'left' | 'middle' | 'right';

/** `x` and `y` are a column and a row of the screen, from 0. */
export interface MouseInput {
  readonly type: 'mouse';
  readonly action: 'press' | 'release' | 'move';
  /** Old terminals do not say which button was released. */
  readonly button?: Button;
  readonly x: number;
  readonly y: number;
  readonly shift: boolean;
  readonly ctrl: boolean;
}

export interface WheelInput {
  readonly type: 'wheel';
  readonly step: 1 | -1;
  readonly sideways: boolean;
}

/** Keys have the names of the browser's `KeyboardEvent.key`, or are `Ctrl+c` and the like. */
export type Input =
  | MouseInput
  | WheelInput
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'blur' }
  | { readonly type: 'background'; readonly light: boolean };

const ESC = '\x1b';
const CTRL_C = '\x03';
const PASTE_END = `${ESC}[201~`;
/** How long a lone ESC may wait for the rest of a sequence before it is the Escape key. */
const ESCAPE_MS = 40;

const SEQUENCES: Readonly<Record<string, readonly string[]>> = {
  ArrowUp: ['A'],
  ArrowDown: ['B'],
  ArrowRight: ['C'],
  ArrowLeft: ['D'],
  Home: ['H', '1~', '7~'],
  End: ['F', '4~', '8~'],
  Delete: ['3~'],
  PageUp: ['5~'],
  PageDown: ['6~'],
  Enter: ['M'],
  'Shift+Tab': ['Z'],
  F2: ['Q', '12~', '[B'],
  F3: ['R', '13~', '[C'],
};

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'Enter',
  '\n': 'Enter',
  '\t': 'Tab',
  '\b': 'Backspace',
  '\x7f': 'Backspace',
  [ESC]: 'Escape',
};

const UNFINISHED =
  /^(\x1b(\[(M[^]{0,2}|\[|[\d;<?]*)|O|\](\d[ -~]*\x1b?)?)?|[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

/** Tried in order on what is left of the input. The last matches anything. */
const TOKENS: readonly [RegExp, (match: string[]) => Input | undefined][] = [
  [/^\x1b\[200~([^]*?)\x1b\[201~/, ([, text]) => ({ type: 'paste', text: fromUtf8(text) })],
  [
    /^\x1b\[<(\d+);(-?\d+);(-?\d+)([Mm])/,
    ([, code, x, y, end]) => mouse(+code, +x, +y, end === 'm'),
  ],
  [/^\x1b\[M([^])([^])([^])/, ([, code, x, y]) => mouse(offset(code), offset(x), offset(y), false)],
  [/^\x1b\[O/, () => ({ type: 'blur' })],
  [/^\x1b\](\d[ -~]*)(?:\x07|\x1b\\)/, ([, reply]) => background(reply)],
  [
    /^\x1b(?:\[(\[)|\[([\d;<?]*)|O)([@-~])/,
    ([, linux = '', numbers = '', end]) => named(linux, numbers, end),
  ],
  [/^(?:[\xc2-\xf4][\x80-\xbf]+|\r\n|[^])/, ([bytes]) => typed(bytes)],
];

/** Turns a terminal's bytes into events, in order, however they are split or joined on the way. */
export class InputDecoder {
  readonly #emit: (input: Input) => void;
  /** One character a byte, since old mouse reports are not UTF-8. */
  #pending = '';
  #timer: NodeJS.Timeout | undefined;
  #gaveUpOnEscape = false;

  constructor(emit: (input: Input) => void) {
    this.#emit = emit;
  }

  feed(bytes: Buffer): void {
    this.stop();
    const text = bytes.toString('latin1');
    // The late half of a mouse report must not be taken for keys: its digits would pick a level.
    const isLateHalf = this.#gaveUpOnEscape && /^\[[<\dA-Z]/.test(text);
    this.#gaveUpOnEscape = false;
    // A sequence or a paste that lost its end must not swallow the way out.
    if (text === CTRL_C) this.#pending = '';
    this.#pending += isLateHalf ? ESC + text : text;
    while (this.#pending && !this.#isUnfinished()) this.#takeToken();
    if (this.#pending !== ESC) return;
    this.#timer = setTimeout(() => {
      this.#gaveUpOnEscape = true;
      this.#takeToken();
    }, ESCAPE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #isUnfinished(): boolean {
    const pending = this.#pending;
    return pending.startsWith(`${ESC}[200~`)
      ? !pending.includes(PASTE_END)
      : UNFINISHED.test(pending);
  }

  #takeToken(): void {
    for (const [pattern, read] of TOKENS) {
      const match = pattern.exec(this.#pending);
      if (!match) continue;
      this.#pending = this.#pending.slice(match[0].length);
      const input = read(match);
      return input && this.#emit(input);
    }
  }
}

function fromUtf8(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString('utf8');
}

function offset(byte: string): number {
  return byte.charCodeAt(0) - 32;
}

function mouse(code: number, column: number, row: number, released: boolean): Input | undefined {
  const [shift, ctrl, moved, wheel, extra] = [4, 16, 32, 64, 128].map((bit) => (code & bit) !== 0);
  if (extra || (wheel && released)) return undefined;
  if (wheel) return { type: 'wheel', step: code & 1 ? 1 : -1, sideways: shift || (code & 2) !== 0 };
  const button = (['left', 'middle', 'right'] as const).at(code & 3);
  const action = moved ? 'move' : released || !button ? 'release' : 'press';
  return { type: 'mouse', action, button, x: column - 1, y: row - 1, shift, ctrl };
}

function background(reply: string): Input | undefined {
  const match = /^11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(reply);
  if (!match) return undefined;
  const [red, green, blue] = match.slice(1).map((hex) => parseInt(hex, 16));
  return { type: 'background', light: 0.3 * red + 0.6 * green + 0.1 * blue > 128 };
}

function named(linux: string, numbers: string, end: string): Input | undefined {
  const code = end === '~' ? `${parseInt(numbers)}~` : linux + end;
  const key = Object.keys(SEQUENCES).find((name) => SEQUENCES[name].includes(code));
  return key === undefined ? undefined : { type: 'key', key };
}

function typed(bytes: string): Input {
  const control = bytes < ' ' ? `Ctrl+${String.fromCharCode(bytes.charCodeAt(0) + 96)}` : undefined;
  return { type: 'key', key: CONTROL_KEYS[bytes[0]] ?? control ?? fromUtf8(bytes) };
}
