import type { Size } from '@minesweeper/core';
import { ASCII, type Glyphs } from './glyphs.ts';
import { glyphsOf, isOwnScript, toAscii, widthOf } from './text.ts';
import type { Style, Theme } from './theme.ts';

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Look {
  readonly theme: Theme;
  readonly glyphs: Glyphs;
  /** Whether cells grow when there is room. */
  readonly largeCells: boolean;
}

/** A run of text. With `onClick`, it is a button. */
export interface Span {
  readonly text: string;
  readonly style?: Style;
  readonly onClick?: () => void;
}

export interface Button {
  /** The same for as long as the same button is in this place. */
  readonly name: string;
  readonly onClick: () => void;
}

export type Line = readonly Span[];

export function lineWidth(line: Line): number {
  return line.reduce((width, span) => width + widthOf(span.text), 0);
}

/** One frame. Whatever is written is only ever text, and what falls outside is cut off. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly look: Look;
  /** The second column of a wide glyph holds the empty string. */
  readonly #glyphs: string[];
  readonly #styles: Style[];
  readonly #buttons: (Button & { x: number; y: number; end: number })[] = [];

  constructor({ width, height }: Size, look: Look) {
    this.width = width;
    this.height = height;
    this.look = look;
    this.#glyphs = new Array<string>(width * height).fill(' ');
    this.#styles = new Array<Style>(width * height).fill(look.theme.text);
  }

  glyphAt(x: number, y: number): string | undefined {
    return x < this.width ? this.#glyphs[y * this.width + x] : undefined;
  }

  styleAt(x: number, y: number): Style {
    return this.#styles[y * this.width + x];
  }

  hasSameRow(other: Canvas, y: number): boolean {
    if (other.width !== this.width) return false;
    for (let i = y * this.width; i < (y + 1) * this.width; i++) {
      if (this.#glyphs[i] !== other.#glyphs[i] || this.#styles[i] !== other.#styles[i])
        return false;
    }
    return true;
  }

  /** Writes the game's own one-column glyphs, which need no checking. */
  paint(x: number, y: number, glyphs: string, style: Style): void {
    for (let i = 0; i < glyphs.length; i++) this.#put(x + i, y, glyphs[i], style);
  }

  /** Writes any text, and returns the column after it. */
  write(x: number, y: number, line: Line): number {
    let column = x;
    for (const { text, style = this.look.theme.text, onClick } of line) {
      const start = column;
      for (const glyph of glyphsOf(text)) column += this.#writeGlyph(column, y, glyph, style);
      if (onClick) this.#buttons.push({ name: text, onClick, x: start, y, end: column });
    }
    return column;
  }

  writeCentred(area: Pick<Rect, 'x' | 'width'>, y: number, line: Line): void {
    this.write(Math.max(0, area.x + ((area.width - lineWidth(line)) >> 1)), y, line);
  }

  buttonAt(x: number, y: number): Button | undefined {
    return this.#buttons.findLast((button) => button.y === y && button.x <= x && x < button.end);
  }

  #writeGlyph(x: number, y: number, glyph: string, style: Style): number {
    const width = widthOf(glyph);
    if (this.look.glyphs === ASCII && !isOwnScript(glyph)) this.paint(x, y, toAscii(glyph), style);
    else if (x >= 0 && x + width <= this.width) {
      this.#put(x, y, glyph, style);
      if (width === 2) this.#put(x + 1, y, '', style);
    }
    return width;
  }

  #put(x: number, y: number, glyph: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const glyphs = this.#glyphs;
    const index = y * this.width + x;
    // Half of a wide glyph cannot stay.
    if (glyphs[index] === '') glyphs[index - 1] = ' ';
    if (glyphs[index + 1] === '') glyphs[index + 1] = ' ';
    glyphs[index] = glyph;
    this.#styles[index] = style;
  }
}
