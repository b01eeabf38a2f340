import type { Size } from '@minesweeper/core';
import type { Canvas } from '../drawing/canvas.ts';
import type { Style } from '../drawing/theme.ts';
import { createScreen, type Screen } from './blessed.ts';
import { InputDecoder } from './input-decoder.ts';
import type { InputListener } from './input.ts';

export interface Streams {
  readonly input: NodeJS.ReadableStream & { setRawMode(raw: boolean): unknown };
  readonly output: NodeJS.WritableStream;
}

/** Buttons, drags, focus, SGR mouse reports (which have no column limit) and marked pastes. */
const REPORTS = [1000, 1002, 1004, 1006, 2004];
const DEFAULT_COLOUR = 0x1ff;

/** The whole terminal, through a blessed Screen, which sends only the cells that changed. */
export class Terminal {
  readonly #streams: Streams;
  readonly #screen: Screen;
  #decoder: InputDecoder | undefined;
  #entered = false;
  /** The last frame, for as long as blessed's lines still hold it. */
  #shown: Canvas | undefined;

  constructor(streams: Streams) {
    this.#streams = streams;
    this.#screen = createScreen(streams.input, streams.output);
    this.enter();
  }

  get size(): Size {
    return { width: this.#screen.cols, height: this.#screen.rows };
  }

  /** Whether some input is being held until it is clear what it is. */
  get awaitsInput(): boolean {
    return this.#decoder?.isWaiting ?? false;
  }

  listen({ onResize, ...listener }: InputListener & { onResize: () => void }): void {
    const decoder = (this.#decoder = new InputDecoder(listener));
    this.#screen.program.on('data', (bytes: Buffer) => decoder.feed(bytes));
    this.#screen.program.on('resize', () => {
      this.#shown = undefined;
      onResize();
    });
    this.#streams.input.resume();
  }

  /** Takes the terminal over, or takes it back. The next frame is sent whole. */
  enter(): void {
    this.#streams.input.setRawMode(true);
    this.#entered = true;
    this.#screen.enter();
    this.#screen.realloc();
    this.#shown = undefined;
    this.#send(REPORTS.map((mode) => `\x1b[?${mode}h`).join(''));
    // What is typed before anyone listens has to wait.
    if (this.#decoder) this.#streams.input.resume();
    else this.#streams.input.pause();
  }

  /** Puts the terminal back as it was found. */
  leave(): void {
    if (!this.#entered) return;
    this.#entered = false;
    this.#send(REPORTS.map((mode) => `\x1b[?${mode}l`).join(''));
    this.#screen.leave();
    this.#streams.input.setRawMode(false);
    this.#streams.input.pause();
  }

  close(): void {
    this.#decoder?.stop();
    this.leave();
    this.#screen.destroy();
  }

  /** The answer, if one comes, is an Input. */
  askBackground(): void {
    this.#send('\x1b]11;?\x07');
  }

  /** Offers text to the clipboard. This works over ssh, but a terminal may decline in silence. */
  copy(text: string): void {
    this.#send(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  show(canvas: Canvas): void {
    if (!this.#entered) return;
    const { lines, olines, program } = this.#screen;
    lines.forEach((line, y) => {
      // Most rows are the same from one frame to the next.
      if (this.#shown && canvas.hasSameRow(this.#shown, y)) return;
      line.forEach((cell, x) => {
        const attributes = packed(canvas.styleAt(x, y));
        const wide = canvas.glyphAt(x + 1, y) === '';
        // Terminals disagree on what is wide. So both columns are wiped first, and the second
        // one holds a jump to the column after it, which keeps the rest of the row in place.
        const text = (wide ? '  \b\b' : '') + (canvas.glyphAt(x, y) || `\x1b[${x + 2}G`);
        if (cell[0] === attributes && cell[1] === text) return;
        cell[0] = attributes;
        cell[1] = text;
        line.dirty = true;
        if (wide) olines[y][x + 1][1] = '';
      });
    });
    this.#shown = canvas;
    this.#screen.draw(0, lines.length - 1);
    program.flush();
  }

  #send(sequence: string): void {
    this.#screen.program.flush();
    this.#screen.program.write(sequence);
  }
}

function packed({
  fg = DEFAULT_COLOUR,
  bg = DEFAULT_COLOUR,
  bold,
  underline,
  inverse,
}: Style): number {
  const flags = (bold ? 1 : 0) | (underline ? 2 : 0) | (inverse ? 8 : 0);
  return (flags << 18) | (fg << 9) | bg;
}
