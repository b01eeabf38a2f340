import type { CellMark, Tone } from '@minesweeper/play';
import { SKIN_NAMES, TERMINAL_PALETTES, type SkinName } from '@minesweeper/skins';

/** Colours are of the 256-colour palette; without one, the terminal's own shows. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

/** For the two colours of squares on a chessboard. */
export type Chequered = readonly [Style, Style];

/**
 * A coloured theme sets both colours of everything, and none of the sixteen that users redefine,
 * so its contrast is the same in any terminal.
 */
export interface Theme {
  readonly coloured: boolean;
  readonly text: Style;
  readonly muted: Style;
  readonly heading: Style;
  readonly key: Style;
  /** Counters and input fields. */
  readonly inset: Style;
  readonly selected: Style;
  readonly tones: Readonly<Record<Tone, Style>>;
  readonly hidden: Chequered;
  readonly flag: Style;
  /** By the cell's number. */
  readonly open: readonly Chequered[];
  readonly mine: Style;
  readonly exploded: Style;
  readonly wrongFlag: Style;
  readonly cursor: Style;
  readonly marks: Readonly<Record<CellMark, Style>>;
  /** Safe, then four bands of rising risk. */
  readonly odds: readonly Chequered[];
  readonly certainMine: Style;
}

const BLACK = 16;
const WHITE = 231;

const strong = (fg: number, bg: number): Style => ({ fg, bg, bold: true });
const chequered = (style: Style, [even, odd]: readonly number[]): Chequered => [
  { ...style, bg: even },
  { ...style, bg: odd },
];

const HIGHLIGHTS = {
  coloured: true,
  exploded: strong(BLACK, 196),
  wrongFlag: strong(BLACK, 214),
  cursor: strong(BLACK, 220),
  marks: {
    start: strong(BLACK, 84),
    because: strong(BLACK, 87),
    safe: strong(BLACK, 84),
    mine: strong(BLACK, 210),
    suggested: strong(BLACK, 84),
    move: strong(BLACK, 220),
  },
  odds: [
    [77, 83],
    [151, 157],
    [187, 193],
    [216, 222],
    [210, 209],
  ].map((pair) => chequered({ fg: BLACK }, pair)),
};

/** What a skin leaves as it is. */
const SCHEMES = {
  dark: {
    text: { fg: 253, bg: 232 },
    muted: { fg: 246, bg: 232 },
    heading: strong(WHITE, 232),
    inset: strong(WHITE, 237),
    tones: {
      info: { fg: 253, bg: 232 },
      hint: { fg: 123, bg: 232 },
      won: strong(84, 232),
      lost: strong(210, 232),
      record: strong(220, 232),
      warning: { fg: 215, bg: 232 },
    },
    mine: strong(BLACK, 248),
    certainMine: strong(217, 52),
  },
  light: {
    text: { fg: 235, bg: 254 },
    muted: { fg: 240, bg: 254 },
    heading: strong(BLACK, 254),
    inset: strong(BLACK, WHITE),
    tones: {
      info: { fg: 235, bg: 254 },
      hint: { fg: 24, bg: 254 },
      won: strong(22, 254),
      lost: strong(124, 254),
      record: strong(90, 254),
      warning: { fg: 88, bg: 254 },
    },
    mine: strong(WHITE, 240),
    certainMine: strong(88, 224),
  },
};

function coloured(skin: SkinName, scheme: 'light' | 'dark'): Theme {
  const { accent, hidden, onHidden, open, flag, numbers } = TERMINAL_PALETTES[skin][scheme];
  const { text } = SCHEMES[scheme];
  return {
    ...HIGHLIGHTS,
    ...SCHEMES[scheme],
    key: strong(accent, text.bg),
    selected: strong(scheme === 'dark' ? BLACK : WHITE, accent),
    hidden: chequered({ fg: onHidden }, hidden),
    flag: strong(...flag),
    open: [text.fg, ...numbers].map((fg) => chequered({ fg, bold: true }, open)),
  };
}

export const THEMES = Object.fromEntries(
  SKIN_NAMES.map((skin) => [
    skin,
    { light: coloured(skin, 'light'), dark: coloured(skin, 'dark') },
  ]),
) as Readonly<Record<SkinName, Readonly<Record<'light' | 'dark', Theme>>>>;

const NORMAL: Style = {};
const BOLD: Style = { bold: true };
const INVERSE: Style = { inverse: true };
const STRESSED: Style = { bold: true, underline: true };

export const PLAIN: Theme = {
  coloured: false,
  text: NORMAL,
  muted: NORMAL,
  heading: BOLD,
  key: BOLD,
  inset: BOLD,
  selected: INVERSE,
  tones: { info: NORMAL, hint: NORMAL, won: BOLD, lost: BOLD, record: BOLD, warning: BOLD },
  hidden: [NORMAL, NORMAL],
  flag: BOLD,
  open: Array.from({ length: 9 }, () => [BOLD, BOLD]),
  mine: BOLD,
  certainMine: STRESSED,
  exploded: INVERSE,
  wrongFlag: INVERSE,
  cursor: INVERSE,
  marks: {
    start: STRESSED,
    because: STRESSED,
    safe: STRESSED,
    mine: STRESSED,
    suggested: STRESSED,
    move: INVERSE,
  },
  // Odds fill their cells: the underline tells them from numbers, and the weight from each other.
  odds: Array.from({ length: 5 }, () => [{ underline: true }, STRESSED]),
};
