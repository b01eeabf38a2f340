import type { SkinName } from './registry.ts';

type Pair = readonly [number, number];

/**
 * A skin in the 256 colours of a terminal. They are picked by eye, since the nearest one to a
 * dark or pale tint is nearly always a grey.
 */
export interface TerminalPalette {
  readonly accent: number;
  /** The backgrounds of hidden and of open cells, which alternate like squares on a chessboard. */
  readonly hidden: Pair;
  readonly open: Pair;
  /** What is written on a hidden cell. */
  readonly onHidden: number;
  /** A flag, and its background. */
  readonly flag: Pair;
  /** For the numbers 1 to 8. */
  readonly numbers: readonly number[];
}

const ON_LIGHT = [21, 22, 160, 55, 88, 23, 16, 241];
const ON_DARK = [75, 77, 203, 141, 215, 44, 231, 249];

export const TERMINAL_PALETTES: Readonly<
  Record<SkinName, Readonly<Record<'light' | 'dark', TerminalPalette>>>
> = {
  tiles: {
    light: {
      accent: 25,
      hidden: [110, 111],
      onHidden: 17,
      open: [255, 231],
      flag: [124, 222],
      numbers: ON_LIGHT,
    },
    dark: {
      accent: 111,
      hidden: [60, 61],
      onHidden: 231,
      open: [234, 235],
      flag: [88, 222],
      numbers: ON_DARK,
    },
  },
  classic: {
    light: {
      accent: 18,
      hidden: [248, 249],
      onHidden: 236,
      open: [254, 255],
      flag: [88, 251],
      numbers: [21, 22, 124, 18, 52, 23, 16, 240],
    },
    dark: {
      accent: 147,
      hidden: [240, 241],
      onHidden: 254,
      open: [234, 235],
      flag: [231, 88],
      numbers: ON_DARK,
    },
  },
  flat: {
    light: {
      accent: 124,
      hidden: [240, 241],
      onHidden: 231,
      open: [255, 231],
      flag: [16, 209],
      numbers: ON_LIGHT,
    },
    dark: {
      accent: 209,
      hidden: [241, 242],
      onHidden: 231,
      open: [233, 234],
      flag: [16, 209],
      numbers: ON_DARK,
    },
  },
  lagoon: {
    light: {
      accent: 23,
      hidden: [37, 73],
      onHidden: 233,
      open: [230, 231],
      flag: [124, 159],
      numbers: ON_LIGHT,
    },
    dark: {
      accent: 80,
      hidden: [23, 24],
      onHidden: 195,
      open: [233, 234],
      flag: [124, 223],
      numbers: ON_DARK,
    },
  },
  paper: {
    light: {
      accent: 24,
      hidden: [144, 145],
      onHidden: 235,
      open: [230, 231],
      flag: [124, 228],
      numbers: ON_LIGHT,
    },
    dark: {
      accent: 222,
      hidden: [25, 26],
      onHidden: 231,
      open: [17, 18],
      flag: [124, 255],
      numbers: [117, 121, 217, 183, 222, 87, 231, 250],
    },
  },
};
