import type { Tone } from '@minesweeper/old-play';
import { lineWidth, type Line, type Look, type Span } from '../drawing/canvas.ts';
import { chop, fitted, glyphsOf, shortened, widthOf, wrap } from '../drawing/text.ts';

const LABEL_WIDTH = 16;

/** How a row is being drawn. */
export interface RowContext extends Look {
  readonly width: number;
  readonly focused: boolean;
  /** Nothing has been typed since it got the focus, so typing replaces what it holds. */
  readonly fresh: boolean;
}

/** A part of a Page. One that has `key` can take the focus. */
export interface Row {
  lines(context: RowContext): Line[];
  /** False for a key that it has no use for. */
  key?(key: string, fresh: boolean): boolean;
  paste?(text: string, fresh: boolean): void;
}

export const GAP: Row = { lines: () => [[]] };

export function heading(text: string): Row {
  return { lines: ({ theme }) => [[{ text, style: theme.heading }]] };
}

export function paragraph(text: string, tone: Tone | 'muted' = 'info'): Row {
  return {
    lines: ({ theme, width }) =>
      wrap(text, width).map((part) => [
        { text: part, style: tone === 'muted' ? theme.muted : theme.tones[tone] },
      ]),
  };
}

/** Runs on Enter or a click. `shortcut` only names a key; the Page has to bind it. */
export function button(label: string, run: () => void, shortcut: string = ''): Row {
  return {
    lines: ({ theme, focused, width }) => [
      [
        ...(shortcut ? [{ text: `${shortcut.padEnd(2)} `, style: theme.key, onClick: run }] : []),
        {
          text: shortened(label, width),
          style: focused ? theme.selected : theme.text,
          onClick: run,
        },
      ],
    ],
    key(key) {
      const isPress = key === 'Enter' || key === ' ';
      if (isPress) run();
      return isPress;
    },
  };
}

/** The step that a key takes through a list of options, or 0. */
export function sidewaysStep(key: string): number {
  return Number(['ArrowRight', 'l'].includes(key)) - Number(['ArrowLeft', 'h'].includes(key));
}

/** All the options side by side or, if they do not fit, the chosen one between arrows. */
export function optionsLine(
  names: readonly string[],
  chosen: number,
  choose: (index: number) => void,
  { theme, glyphs, focused, width }: RowContext,
): Line {
  const style = focused ? theme.selected : theme.inset;
  const all = names.map((name, i): Span => {
    const onClick = (): void => choose(i);
    return i === chosen
      ? { text: `[${name}]`, style, onClick }
      : { text: ` ${name} `, style: theme.muted, onClick };
  });
  if (lineWidth(all) <= width) return all;
  const arrow = (text: string, step: number): Span => ({
    text,
    style: theme.key,
    onClick: () => choose((chosen + step + names.length) % names.length),
  });
  return [
    arrow(`${glyphs.left} `, -1),
    { text: shortened(names[chosen], width - 4), style },
    arrow(` ${glyphs.right}`, 1),
  ];
}

export function choice<T>(
  label: string,
  options: ReadonlyMap<T, string>,
  value: T,
  set: (value: T) => void,
): Row {
  const values = [...options.keys()];
  const chosen = Math.max(0, values.indexOf(value));
  const choose = (index: number): void => set(values[(index + values.length) % values.length]);
  return {
    lines: (context) =>
      labelled(label, context, (width) =>
        optionsLine([...options.values()], chosen, choose, { ...context, width }),
      ),
    key(key) {
      const step = key === ' ' ? 1 : sidewaysStep(key);
      if (step !== 0) choose(chosen + step);
      return step !== 0;
    },
  };
}

export interface FieldOptions {
  /** In characters. */
  readonly maxLength: number;
  readonly digitsOnly?: boolean;
}

export function field(
  label: string,
  value: string,
  set: (value: string) => void,
  { maxLength, digitsOnly }: FieldOptions,
): Row {
  const accepts = (text: string): boolean => !digitsOnly || /^\d+$/.test(text.normalize('NFKC'));
  const append = (text: string, fresh: boolean): void =>
    set([...((fresh ? '' : value) + text)].slice(0, maxLength).join(''));
  return {
    lines: (context) =>
      labelled(label, context, (room) => {
        const { theme, focused, fresh } = context;
        const width = Math.min(room, maxLength + 1);
        const selected = focused && fresh && value !== '';
        const whole = value + (focused && !selected ? '_' : '');
        // The end of a long text is where the typing is.
        const text =
          widthOf(whole) <= width
            ? whole
            : glyphsOf(chop(glyphsOf(whole).reverse().join(''), width)[0])
                .reverse()
                .join('');
        const style = { ...theme.inset, underline: !theme.coloured };
        return [
          { text, style: selected ? theme.selected : style },
          { text: fitted('', width - widthOf(text)), style },
        ];
      }),
    key(key, fresh) {
      const isText = [...key].length === 1 && accepts(key);
      if (isText) append(key, fresh);
      else if (key === 'Backspace') set([...value].slice(0, -1).join(''));
      else if (key === 'Delete' || key === 'Ctrl+u') set('');
      else return false;
      return true;
    },
    paste(text, fresh) {
      const line = text.trim().replace(/\s+/g, ' ');
      if (accepts(line)) append(line, fresh);
    },
  };
}

/** The label and its control on one line, or on two where that would leave too little room. */
function labelled(
  label: string,
  { theme, focused, width }: RowContext,
  control: (width: number) => Line,
): Line[] {
  const name = { text: label.padEnd(LABEL_WIDTH), style: focused ? theme.heading : theme.text };
  return width < 2 * LABEL_WIDTH
    ? [[name], control(width)]
    : [[name, ...control(width - LABEL_WIDTH)]];
}
