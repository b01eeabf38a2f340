import type { InputListener } from './input.ts';

/** The characters of a paste follow each other sooner than this, and a person's do not. */
const PASTE_GAP_MS = 8;
/** Far more than the longest code. The rest of a longer paste is dropped. */
const MAX_PASTE_LENGTH = 100_000;

const KEY_NAMES: Readonly<Record<string, string>> = { '\r': 'Enter', '\n': 'Enter', '\t': 'Tab' };

/** Gathers plain characters, and tells keys from a paste, which not every terminal marks. */
export class TypedText {
  readonly #listener: InputListener;
  #text = '';
  #timer: NodeJS.Timeout | undefined;
  /** Between the marks that a terminal puts around a paste. */
  isInPaste = false;

  constructor(listener: InputListener) {
    this.#listener = listener;
  }

  get isWaiting(): boolean {
    return this.#timer !== undefined;
  }

  add(text: string): void {
    if (this.#text.length < MAX_PASTE_LENGTH) this.#text += text;
  }

  /** Moves go on at once. A command waits a moment, in case it is the start of a paste. */
  endOfRead(): void {
    this.stop();
    if (this.isInPaste) return;
    if (this.#keys().every(this.#listener.isPlayKey)) this.flush();
    else this.#timer = setTimeout(() => this.flush(), PASTE_GAP_MS);
  }

  flush(): void {
    const { onInput, isPlayKey } = this.#listener;
    const [text, keys] = [this.#text, this.#keys()];
    this.stop();
    this.#text = '';
    // A slow link joins keys too, but hardly two different commands with more keys around them.
    const commands = new Set(keys.filter((key) => !isPlayKey(key)));
    if (this.isInPaste || (keys.length > 2 && commands.size > 1)) onInput({ type: 'paste', text });
    else for (const key of keys) onInput({ type: 'key', key });
    this.isInPaste = false;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #keys(): string[] {
    return Array.from(this.#text.replaceAll('\r\n', '\r'), (typed) => KEY_NAMES[typed] ?? typed);
  }
}
