// The rows that take the focus: buttons, choices and fields.
import { format, type Value } from '@minesweeper/messages';
import { keyName } from '@minesweeper/play';
import { lineWidth, type Line, type Span } from '../drawing/canvas.ts';
import { fitted, glyphsOf, shortened, widthOf, wrap } from '../drawing/text.ts';
import type { Row, RowContext } from './rows.ts';

const LEAST_CONTROL_WIDTH = 16;

export interface ButtonOptions {
  /** Only names a key, which the Page has to bind. The empty string keeps the column free. */
  readonly shortcut?: string;
  /** What other keys do while it has the focus. */
  readonly keys?: Readonly<Record<string, () => void>>;
}

/** Runs on Enter, Space or a click. */
export function button(label: Value, run: () => void, options: ButtonOptions = {}): Row {
  const { shortcut, keys } = options;
  const actions = new Map(Object.entries({ ...keys, Enter: run, ' ': run }));
  const prefix = shortcut === undefined ? '' : `${keyName(shortcut).padEnd(2)} `;
  return {
    lines: ({ theme, focused, width }) =>
      wrap(format(label), width - prefix.length).map((text, i) => [
        { text: i === 0 ? prefix : ' '.repeat(prefix.length), style: theme.key, onClick: run },
        { text, style: focused ? theme.selected : theme.text, onClick: run },
      ]),
    key(key) {
      actions.get(key)?.();
      return actions.has(key);
    },
  };
}

/** The step that a key takes through a list of options, or 0. */
export function sidewaysStep(key: string): number {
  return Number(['ArrowRight', 'l'].includes(key)) - Number(['ArrowLeft', 'h'].includes(key));
}

/** All the options side by side or, if they do not fit, the chosen one between arrows. */
export function optionsLine(
  options: readonly Value[],
  chosen: number,
  choose: (index: number) => void,
  { theme, glyphs, focused, width }: RowContext,
): Line {
  const names = options.map(format);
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
  const name = { text: shortened(names[chosen], width - 5), style };
  return [arrow(`${glyphs.left} `, -1), arrow(`${glyphs.right} `, 1), name];
}

export function choice<T>(
  label: Value,
  options: readonly (readonly [value: T, name: Value])[],
  value: T,
  set: (value: T) => void,
): Row {
  const names = options.map(([, name]) => name);
  const found = options.findIndex(([option]) => option === value);
  const chosen = Math.max(0, found);
  const choose = (index: number): void => set(options[(index + names.length) % names.length][0]);
  return {
    ...labelled(label, (context) => optionsLine(names, chosen, choose, context)),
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

export const NAME_FIELD: FieldOptions = { maxLength: 40 };
export const NUMBER_FIELD: FieldOptions = { maxLength: 5, digitsOnly: true };

export function field(
  label: Value,
  value: string,
  set: (value: string) => void,
  { maxLength, digitsOnly }: FieldOptions,
): Row {
  const accepts = (text: string): boolean => !digitsOnly || /^\d+$/.test(text.normalize('NFKC'));
  const append = (text: string, fresh: boolean): void =>
    set([...((fresh ? '' : value) + text)].slice(0, maxLength).join(''));
  return {
    ...labelled(label, ({ theme, focused, fresh, width: room }) => {
      const width = Math.min(room, maxLength + 1);
      const selected = focused && fresh && value !== '';
      // The end of a long text is where the typing is.
      const glyphs = glyphsOf(value + (focused && !selected ? '_' : '')).slice(-width);
      while (widthOf(glyphs.join('')) > width) glyphs.shift();
      const text = glyphs.join('');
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
function labelled(label: Value, control: (context: RowContext) => Line): Row {
  return {
    label,
    lines(context) {
      const { theme, focused, width, labelWidth = 0 } = context;
      const room = width - labelWidth - 2;
      const style = focused ? theme.heading : theme.text;
      const name = { text: fitted(format(label), Math.min(width, labelWidth + 2)), style };
      return room < LEAST_CONTROL_WIDTH
        ? [[name], control(context)]
        : [[name, ...control({ ...context, width: room })]];
    },
  };
}
