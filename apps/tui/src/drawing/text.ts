import { printable } from '@minesweeper/core';
import { language } from '@minesweeper/messages';
import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';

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
  '\u00a0': ' ',
  ...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((bar, i) => [bar, '_.-=+*#@'[i]])),
};

/** Without control codes, and with one emoji of a joined group, which some terminals would spill. */
function drawable(text: string): string {
  if (PLAIN.test(text)) return text;
  return printable(text.normalize()).replace(/\u200d\p{ExtPict}|\p{EMod}|\p{Cf}/gu, '');
}

/** Text as terminal characters, each with its accents. */
export function glyphsOf(text: string): string[] {
  if (PLAIN.test(text)) return text.split('');
  return drawable(text).match(/\p{RI}{2}|\P{M}\p{M}*/gu) ?? [];
}

export function widthOf(text: string): number {
  return PLAIN.test(text) ? text.length : stringWidth(drawable(text));
}

/** A language other than English cannot be read without its own letters, even on an ASCII board. */
export function isOwnScript(glyph: string): boolean {
  return language() !== 'en' && /[\p{L}¡¿«»„\u3000-\u30ff\uff00-\uffef]/u.test(glyph);
}

/** The nearest ASCII, of the same width. */
export function toAscii(glyph: string): string {
  const base = ASCII_STAND_INS[glyph] ?? glyph.normalize('NFD')[0];
  return PLAIN.test(base) ? base : '?'.repeat(widthOf(glyph));
}

/** Lines of at most `width` columns, cut between words where possible. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  return wrapAnsi(drawable(text), Math.max(1, width), { hard: true }).split('\n');
}

export function shortened(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let room = width - 1;
  const kept = glyphsOf(text).filter((glyph) => (room -= widthOf(glyph)) >= 0);
  return width > 2 ? `${kept.join('')}…` : '';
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
