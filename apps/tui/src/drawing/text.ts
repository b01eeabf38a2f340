import { printable } from '@minesweeper/core';
import { textWidth } from '@minesweeper/old-play/scores';
import { UNICODE } from './glyphs.ts';

/** A space at which `wrap` does not cut. */
export const NO_BREAK = '\u00a0';

const PLAIN = /^[ -~]*$/;
const ASCII_STAND_INS: Readonly<Record<string, string>> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '×': 'x',
  '·': '-',
  '…': '~',
  ...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((bar, i) => [bar, '_.-=+*#@'[i]])),
};

// Measuring a symbol loads Unicode's segmentation data, which the first frame can do without.
const widths = new Map(Object.values(UNICODE).map((glyph) => [glyph, 1]));

/** Text as terminal characters, each with its accents. None of them is a control code. */
export function glyphsOf(text: string): string[] {
  if (PLAIN.test(text)) return text.split('');
  // Terminals that cannot join emoji would spill them over the next cells, so only the first stays.
  const single = printable(text.normalize()).replace(/\u200d\p{ExtPict}|\p{EMod}|\p{Cf}/gu, '');
  return single.match(/\p{RI}{2}|\P{M}\p{M}*/gu)?.filter((glyph) => glyphWidth(glyph) > 0) ?? [];
}

export function glyphWidth(glyph: string): number {
  let width = widths.get(glyph);
  if (width === undefined) widths.set(glyph, (width = Math.min(2, textWidth(glyph))));
  return width;
}

export function widthOf(text: string): number {
  return glyphsOf(text).reduce((width, glyph) => width + glyphWidth(glyph), 0);
}

/** The nearest ASCII, of the same width. */
export function toAscii(glyph: string): string {
  const base = ASCII_STAND_INS[glyph] ?? glyph.normalize('NFD')[0];
  return PLAIN.test(base) ? base : '?'.repeat(glyphWidth(glyph));
}

/** Pieces of at most `width` columns, cut anywhere. */
export function chop(text: string, width: number): string[] {
  const pieces = [''];
  let used = 0;
  for (const glyph of glyphsOf(text)) {
    if (used > 0 && used + glyphWidth(glyph) > width) {
      pieces.push('');
      used = 0;
    }
    pieces[pieces.length - 1] += glyph;
    used += glyphWidth(glyph);
  }
  return pieces;
}

/** Lines of at most `width` columns, cut between words where possible. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(...chop(word, width));
  }
  return lines.map((line) => line.replaceAll(NO_BREAK, ' '));
}

export function shortened(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width > 2 ? `${chop(text, width - 1)[0]}…` : '';
}

/** Exactly `width` columns. */
export function fitted(
  text: string,
  width: number,
  align: 'left' | 'right' | 'centre' = 'left',
): string {
  const shown = shortened(text, width);
  const spare = Math.max(0, width - widthOf(shown));
  const before = { left: 0, right: spare, centre: spare >> 1 }[align];
  return ' '.repeat(before) + shown + ' '.repeat(spare - before);
}
