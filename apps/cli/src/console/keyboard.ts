import { createInterface, type Interface } from 'node:readline';
import { PassThrough, type Readable, type Writable } from 'node:stream';

export interface Streams {
  readonly input: Readable & { readonly isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  readonly output: Writable & { readonly isTTY?: boolean; readonly columns?: number };
}

export type Keyed = { readonly key: string } | { readonly line: string };

export const ESCAPE = '\x1b';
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
  readonly #closing = new AbortController();
  /** Aborts when the program stops reading, which the mere end of a pipe does not do. */
  readonly closed: AbortSignal = this.#closing.signal;
  readonly #streams: Streams;
  readonly #editor: Interface;
  readonly #lines: string[] = [];
  /** What the line editor reads on a terminal. */
  readonly #keys = new PassThrough();
  #wake: ((answer?: string) => void) | undefined;
  #takeKey: ((key: string) => void) | undefined;
  #ended = false;
  #keyPrompt = '';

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
      this.#takeKey?.(CTRL_D);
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

  /**
   * One key on a terminal, and one line from a pipe. A terminal gives a line too if one was pasted
   * or begun ahead of time, or if `beginsLine` says that the key is the start of one.
   */
  async key(
    prompt: string,
    beginsLine: (key: string) => string | undefined = () => undefined,
  ): Promise<Keyed | undefined> {
    this.#keyPrompt = prompt;
    this.#streams.output.write(`${prompt}\n`);
    const isFresh = this.isTerminal && this.#lines.length === 0 && this.#editor.line === '';
    const key = isFresh ? await this.#nextKey() : undefined;
    if (key === CTRL_D) return undefined;
    const isPaste = key !== undefined && [...key].length > 1 && !key.startsWith(ESCAPE);
    const begun = key && (isPaste ? key : beginsLine(key));
    if (key !== undefined && !begun) return { key };
    if (this.isTerminal && !this.#ended) {
      this.#editor.setPrompt('');
      if (begun) this.#keys.write(begun);
    }
    const line = await this.#next();
    return line === undefined ? undefined : { line };
  }

  /** Makes a line the next one to be read. */
  unread(line: string): void {
    this.#lines.unshift(line);
  }

  /** Ends a read of a line with an empty answer. What was typed so far stays for the next one. */
  nudge(): void {
    this.#wake?.('');
  }

  /** Takes the terminal back after Ctrl-Z, and says again what it is waiting for. */
  resume(): void {
    this.setRaw(true);
    if (this.#takeKey) this.#streams.output.write(`${this.#keyPrompt}\n`);
    else this.#editor.prompt(true);
  }

  setRaw(raw: boolean): void {
    if (this.isTerminal) this.#streams.input.setRawMode?.(raw);
  }

  close(): void {
    this.#closing.abort();
    this.#lines.length = 0;
    this.#editor.close();
    this.setRaw(false);
    this.#streams.input.destroy();
  }

  #nextKey(): Promise<string> {
    if (this.#ended) return Promise.resolve(CTRL_D);
    return new Promise((resolve) => {
      this.#takeKey = (key) => {
        this.#takeKey = undefined;
        resolve(key);
      };
    });
  }

  async #next(): Promise<string | undefined> {
    if (this.#lines.length > 0 || this.#ended) return this.#lines.shift();
    const answer = await new Promise<string | undefined>((wake) => (this.#wake = wake));
    this.#wake = undefined;
    return answer ?? this.#lines.shift();
  }

  // The line editor gets its keys from us, so that an any-key never reaches it or its history.
  #editorKeys(): Readable {
    const keys = this.#keys;
    const { input } = this.#streams;
    this.setRaw(true);
    // A terminal that hangs up reports an error, which is one more end of input.
    for (const event of ['end', 'error']) input.on(event, () => keys.end());
    input.setEncoding('utf8');
    input.on('data', (typed: string) => {
      if (typed.includes(CTRL_C)) this.onInterrupt();
      else if (typed.includes(CTRL_Z)) this.onSuspend();
      else if (this.#takeKey) this.#takeKey(typed);
      else keys.write(typed);
    });
    return keys;
  }
}
