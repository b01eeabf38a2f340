import stringWidth from 'fast-string-width';

export interface ColumnLayout {
  /** For each column, `l` or `r`: the side that it lines up on. */
  readonly align: string;
  /** The columns that are cut short, the widest first, when the rows would be wider than `width`. */
  readonly flexible: number | readonly number[];
  readonly width: number;
}

const GAP = '  ';
const ELLIPSIS = '...';
const INVISIBLE = /[\u200b\u200c\u200e\u200f\u2060\ufeff]/g;

/** Rows as lines whose columns line up in a terminal. The cells must be `printable`. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  { align, flexible, width }: ColumnLayout,
): string[] {
  const widths = [...align].map((_, i) => Math.max(...rows.map((row) => textWidth(row[i]))));
  let excess = widths.reduce((sum, one) => sum + one + GAP.length, -GAP.length) - width;
  for (; excess > 0; excess--) {
    const [widest] = [flexible].flat().sort((a, b) => widths[b] - widths[a]);
    if (!(widths[widest] > 2 * ELLIPSIS.length)) break;
    widths[widest]--;
  }
  const padded = (cell: string, i: number): string => {
    const text = shortened(cell, widths[i]);
    const padding = ' '.repeat(widths[i] - textWidth(text));
    return align[i] === 'r' ? padding + text : text + padding;
  };
  return rows.map((row) => row.map(padded).join(GAP).trimEnd());
}

/** The columns that a text takes in a terminal. */
export function textWidth(text: string): number {
  // The library gives a column to each part of a decomposed Korean syllable, and to invisible marks.
  return stringWidth(text.normalize().replace(INVISIBLE, ''));
}

function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  let room = width - ELLIPSIS.length;
  const graphemes = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return graphemes.filter((one) => (room -= textWidth(one)) >= 0).join('') + ELLIPSIS;
}
