// The rows that only show something. Those that take input are in `controls.ts`.
import { format, type Value } from '@minesweeper/messages';
import type { Progress, Tone } from '@minesweeper/play';
import type { Line, Look } from '../drawing/canvas.ts';
import { fitted, widthOf, wrap } from '../drawing/text.ts';
import type { Style, Theme } from '../drawing/theme.ts';

const BAR_WIDTH = 20;
const COLUMN_GAP = 2;

/** How a row is being drawn. */
export interface RowContext extends Look {
  readonly width: number;
  /** The width of the longest label on the page. */
  readonly labelWidth?: number;
  readonly focused?: boolean;
  /** Nothing has been typed since it got the focus, so typing replaces what it holds. */
  readonly fresh?: boolean;
}

/** A part of a Page or of the Notes. One that has `key` can take the focus. */
export interface Row {
  readonly label?: Value;
  lines(context: RowContext): Line[];
  /** False for a key that it has no use for. */
  key?(key: string, fresh: boolean): boolean;
  paste?(text: string, fresh: boolean): void;
}

export type TextStyle = Tone | 'muted' | 'heading' | 'key';

export interface TableCell {
  readonly text: Value;
  readonly style?: TextStyle;
  readonly align?: 'left' | 'right';
}

export const GAP: Row = { lines: () => [[]] };

function styleOf(name: TextStyle, theme: Theme): Style {
  return name === 'muted' || name === 'heading' || name === 'key' ? theme[name] : theme.tones[name];
}

export function paragraph(text: Value, style: TextStyle = 'info'): Row {
  return {
    lines: ({ theme, width }) =>
      wrap(format(text), width).map((part) => [{ text: part, style: styleOf(style, theme) }]),
  };
}

export function progressRow({ message, fraction }: Progress): Row {
  return {
    lines(context) {
      const { theme, glyphs, width } = context;
      const lines = paragraph(message, 'hint').lines(context);
      if (fraction === undefined) return lines;
      const length = Math.min(BAR_WIDTH, width);
      const bar = glyphs.full.repeat(Math.round(Math.min(1, fraction) * length));
      return [...lines, [{ text: bar.padEnd(length, glyphs.dot), style: theme.muted }]];
    },
  };
}

/** Columns that line up. Where they do not fit, the widest give way and their text wraps. */
export function table(rows: readonly (readonly TableCell[])[]): Row {
  return {
    lines({ theme, width }) {
      const texts = rows.map((row) => row.map(({ text }) => format(text)));
      const widths = (texts.at(0) ?? []).map((_, column) =>
        Math.max(...texts.map((row) => widthOf(row.at(column) ?? ''))),
      );
      let excess = widths.reduce((sum, one) => sum + one + COLUMN_GAP, -COLUMN_GAP) - width;
      for (; excess > 0 && Math.max(...widths) > 2; excess--) {
        widths[widths.indexOf(Math.max(...widths))]--;
      }
      return rows.flatMap((row, y) => {
        const parts = texts[y].map((text, x) => wrap(text, widths[x]));
        return Array.from({ length: Math.max(...parts.map(({ length }) => length)) }, (_, line) =>
          row.map(({ style = 'info', align }, x) => ({
            text: ' '.repeat(x && COLUMN_GAP) + fitted(parts[x].at(line) ?? '', widths[x], align),
            style: styleOf(style, theme),
          })),
        );
      });
    },
  };
}
