import { createInterface, type Interface } from 'node:readline';
import { PassThrough, type Readable, type Writable } from 'node:stream';

export interface Streams {
  readonly input: Readable & { readonly isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  readonly output: Writable & { readonly isTTY?: boolean; readonly columns?: number };
}

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_Z = '\x1a';

/**
 * Lines and single keys, from a terminal or a pipe. Lines queue up, so none is lost however early
 * it comes. Reads give undefined once the input has ended.
 */
export class Keyboard {
  readonly isTerminal: boolean;
  onInterrupt: () => void = () => this.close();
  onSuspend: () => void = () => undefined;
  readonly #streams: Streams;
  readonly #editor: Interface;
  readonly #lines: string[] = [];
  #wake: ((key?: string) => void) | undefined;
  #wantsKey = false;
  #ended = false;

  constructor(streams: Streams) {
    const { input, output } = (this.#streams = streams);
    this.isTerminal = input.isTTY === true && output.isTTY === true;
    this.#editor = this.isTerminal
      ? createInterface({ input: this.#editorKeys(), output, terminal: true })
      : createInterface({ input, crlfDelay: Infinity });
    this.#editor.on('line', (line) => {
      this.#lines.push(line);
      this.#wake?.();
    });
    this.#editor.on('close', () => {
      this.#ended = true;
      this.#wake?.();
    });
  }

  async line(prompt: string): Promise<string | undefined> {
    if (this.isTerminal && !this.#ended) {
      this.#editor.setPrompt(`${prompt} `);
      this.#editor.prompt(true);
    } else {
      this.#streams.output.write(`${prompt}\n`);
    }
    const typedAhead = this.#lines.length > 0;
    const line = await this.#next();
    if (this.isTerminal && (typedAhead || line === undefined)) this.#streams.output.write('\n');
    return line;
  }

  /** One key on a terminal; one line from a pipe. */
  async key(prompt: string): Promise<string | undefined> {
    this.#streams.output.write(`${prompt}\n`);
    this.#wantsKey = true;
    const key = await this.#next();
    this.#wantsKey = false;
    return key === CTRL_D ? undefined : key;
  }

  /** Makes a line the next one to be read. */
  unread(line: string): void {
    this.#lines.unshift(line);
  }

  /** Ends a read that is waiting, with an empty answer. */
  nudge(): void {
    this.#wake?.('');
  }

  setRaw(raw: boolean): void {
    if (this.isTerminal) this.#streams.input.setRawMode?.(raw);
  }

  close(): void {
    this.#lines.length = 0;
    this.#editor.close();
    this.setRaw(false);
    this.#streams.input.destroy();
  }

  async #next(): Promise<string | undefined> {
    if (this.#lines.length > 0 || this.#ended) return this.#lines.shift();
    const key = await new Promise<string | undefined>((wake) => (this.#wake = wake));
    this.#wake = undefined;
    return key ?? this.#lines.shift();
  }

  // The line editor gets its keys from us, so that an any-key never reaches it or its history.
  #editorKeys(): Readable {
    const keys = new PassThrough();
    const { input } = this.#streams;
    this.setRaw(true);
    // A terminal that hangs up reports an error, which is one more end of input.
    for (const event of ['end', 'error']) input.on(event, () => keys.end());
    input.setEncoding('utf8');
    input.on('data', (typed: string) => {
      if (typed.includes(CTRL_C)) this.onInterrupt();
      else if (typed.includes(CTRL_Z)) this.onSuspend();
      else if (this.#wantsKey) this.#wake?.(typed);
      else keys.write(typed);
    });
    return keys;
  }
}
