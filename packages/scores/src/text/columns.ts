import { eastAsianWidth } from 'get-east-asian-width';

export interface ColumnLayout {
  /** For each column, `l` or `r`: the side that it lines up on. */
  readonly align: string;
  /** The columns that are cut short, the widest first, when the rows would be wider than `width`. */
  readonly flexible: number | readonly number[];
  readonly width: number;
}

const GAP = '  ';
const ELLIPSIS = '...';
const PLAIN = /^[ -~]*$/;

let segmenter: Intl.Segmenter | undefined;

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
  if (PLAIN.test(text)) return text.length;
  return graphemesOf(text).reduce((sum, grapheme) => sum + graphemeWidth(grapheme), 0);
}

function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  let room = width - ELLIPSIS.length;
  return (
    graphemesOf(text)
      .filter((one) => (room -= graphemeWidth(one)) >= 0)
      .join('') + ELLIPSIS
  );
}

// A segmenter takes milliseconds to make, and most names never need one.
function graphemesOf(text: string): string[] {
  if (!/[\p{M}\p{Cf}\p{So}\p{Sk}\u1100-\u11ff]/u.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function graphemeWidth(grapheme: string): number {
  if (/\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u.test(grapheme)) return 2;
  const base = grapheme.replace(/[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu, '');
  return [...base].reduce((sum, char) => sum + eastAsianWidth(char.codePointAt(0) ?? 0), 0);
}
