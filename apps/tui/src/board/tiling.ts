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
  draw(canvas: Canvas, x: number, y: number, tile: Tile): void;
  /** Finishes the outer edge of the cells that were drawn. */
  frame?(canvas: Canvas, cells: Rect): void;
}

const BRACKETS = { cursor: '[]', cited: '()', fatal: '><' };

export const COMPACT: Tiling = {
  pitch: { width: 2, height: 1 },
  edge: { width: 0, height: 0 },
  centre: { x: 0, y: 0 },
  draw(canvas, x, y, { text, style, accent, isOdds }) {
    const { cursor, cited } = canvas.look.glyphs;
    const sign = accent ? { cursor, cited, fatal: '!' }[accent] : ' ';
    canvas.paint(x, y, isOdds ? text : text + sign, style);
  },
};

/** Tiles a row and a half tall, with gaps. No character is shared, so no click is in doubt. */
const BLOCKS: Tiling = {
  pitch: { width: 4, height: 2 },
  edge: { width: 0, height: 0 },
  centre: { x: 1, y: 1 },
  draw(canvas, x, y, tile) {
    // The gap is the glyph, since some fonts' blocks stop short and would leave a seam in the tile.
    canvas.paint(x, y, '▀▀▀', { fg: canvas.look.theme.text.bg, bg: tile.style.bg });
    canvas.paint(x, y + 1, largeText(tile, ' '), tile.style);
  },
};

/** Large cells between ruled lines, for want of colour or of half blocks. */
const RULED: Tiling = {
  pitch: { width: 4, height: 2 },
  edge: { width: 1, height: 1 },
  centre: { x: 2, y: 1 },
  draw(canvas, x, y, tile) {
    const { theme, glyphs } = canvas.look;
    const rule = glyphs.crossing + glyphs.across.repeat(3) + glyphs.crossing;
    canvas.paint(x, y, rule, theme.muted);
    canvas.paint(x, y + 1, `${glyphs.along}   ${glyphs.along}`, theme.muted);
    canvas.paint(x, y + 2, rule, theme.muted);
    const { shade } = glyphs;
    const text =
      tile.text === glyphs.hidden
        ? largeText({ ...tile, text: shade }, shade)
        : largeText(tile, ' ');
    // Between lines, odds need no underline to part them.
    const isBare = tile.isOdds && !tile.accent && !theme.coloured;
    canvas.paint(x + 1, y + 1, text, isBare ? theme.text : tile.style);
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

function largeText({ text, isOdds, accent }: Tile, padding: string): string {
  if (isOdds) return `${text}%`.slice(0, 3).padStart(3);
  const [open, close] = accent ? BRACKETS[accent] : [padding, padding];
  return open + text + close;
}
