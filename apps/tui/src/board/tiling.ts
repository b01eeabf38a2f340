import type { Size } from '@minesweeper/core';
import type { Canvas, Look, Rect } from '../drawing/canvas.ts';
import { UNICODE } from '../drawing/glyphs.ts';
import type { Tile } from './tile.ts';

/** A way to draw cells that look square, given characters twice as tall as they are wide. */
export interface Tiling {
  /** From one cell to the next. */
  readonly pitch: Size;
  /** What the last column and row need beyond their pitch. */
  readonly edge: Size;
  /** Where in a cell its glyph stands. */
  readonly centre: { readonly x: number; readonly y: number };
  /** `tile` is the cell itself, and `face` the same with the cursor on it, if it is. */
  draw(canvas: Canvas, x: number, y: number, tile: Tile, face: Tile): void;
  /** Finishes the outer edge of the cells that were drawn. */
  frame?(canvas: Canvas, cells: Rect): void;
}

const BRACKETS = { cursor: '[]', cited: '()', fatal: '><' };

export const COMPACT: Tiling = {
  pitch: { width: 2, height: 1 },
  edge: { width: 0, height: 0 },
  centre: { x: 0, y: 0 },
  draw(canvas, x, y, _tile, { text, style, accent, isOdds }) {
    const { cursor, cited } = canvas.look.glyphs;
    const sign = accent ? { cursor, cited, fatal: '!' }[accent] : ' ';
    // Odds always take two digits, so that none is mistaken for a number.
    const odds = text === '100' ? '!!' : text.padStart(2, '0');
    canvas.paint(x, y, isOdds ? odds : text + sign, style);
  },
};

/** Two rows a cell, with the glyph in the middle: a cell shares a row of half blocks with the next. */
const BLOCKS: Tiling = {
  pitch: { width: 5, height: 2 },
  edge: { width: 0, height: 1 },
  centre: { x: 2, y: 1 },
  draw(canvas, x, y, tile, face) {
    const { bg } = tile.style;
    // The cell above has left its colour in the upper half of the shared row.
    const upper =
      canvas.glyphAt(x, y) === '▀' ? canvas.styleAt(x, y).fg : canvas.look.theme.text.bg;
    canvas.paint(x, y, '▀▀▀▀▀', { fg: upper, bg });
    canvas.paint(x, y + 2, '▀▀▀▀▀', { fg: bg, bg: canvas.look.theme.text.bg });
    const [open, close] = face.accent ? BRACKETS[face.accent] : '  ';
    canvas.paint(x, y + 1, open + middleOf(face) + close, face.style);
  },
};

/** Large cells between ruled lines, for want of colour or of half blocks. */
const RULED: Tiling = {
  pitch: { width: 4, height: 2 },
  edge: { width: 1, height: 1 },
  centre: { x: 2, y: 1 },
  draw(canvas, x, y, _tile, face) {
    const { theme, glyphs } = canvas.look;
    const rule = glyphs.crossing + glyphs.across.repeat(3) + glyphs.crossing;
    canvas.paint(x, y, rule, theme.muted);
    canvas.paint(x, y + 1, `${glyphs.along}   ${glyphs.along}`, theme.muted);
    canvas.paint(x, y + 2, rule, theme.muted);
    const filled = face.text === glyphs.hidden;
    const text = filled ? glyphs.shade : face.text;
    const [open, close] = face.accent ? BRACKETS[face.accent] : (filled ? text : ' ').repeat(2);
    // Between lines, odds need no underline to part them.
    const style = face.isOdds && !face.accent && !theme.coloured ? theme.text : face.style;
    canvas.paint(x + 1, y + 1, face.isOdds ? middleOf(face) : open + text + close, style);
  },
  frame(canvas, { x, y, width, height }) {
    const { theme, glyphs } = canvas.look;
    if (glyphs !== UNICODE) return;
    const columns = (width - 1) / 4;
    for (let row = 0; row < height; row += 2) {
      const [left, joint, right] = row === 0 ? '┌┬┐' : row === height - 1 ? '└┴┘' : '├┼┤';
      canvas.paint(
        x,
        y + row,
        `${left}${`───${joint}`.repeat(columns - 1)}───${right}`,
        theme.muted,
      );
    }
  },
};

export function largeTiling({ theme, glyphs }: Look): Tiling {
  return theme.coloured && glyphs === UNICODE ? BLOCKS : RULED;
}

function middleOf({ text, isOdds }: Tile): string {
  return isOdds ? `${text}%`.slice(0, 3).padStart(3) : ` ${text} `;
}
