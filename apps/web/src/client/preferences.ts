import { FIRST_MOVES, GRADES, type FirstMove, type Grade, type Rules } from '@minesweeper/core';
import type { Settings } from '@minesweeper/old-play';

export const THEMES = ['system', 'light', 'dark', 'contrast'] as const;
export const HOLD_MS = { least: 150, most: 500 };

export interface Preferences {
  readonly name: string;
  readonly theme: (typeof THEMES)[number];
  /** In CSS pixels; 0 fits the board to the screen. */
  readonly cellSize: number;
  readonly labels: boolean;
  readonly holdMs: number;
  readonly flagMode: boolean;
  readonly leftChords: boolean;
  /** The board that was picked last. */
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly firstMove: FirstMove;
  readonly cascade: boolean;
  readonly noGuess: boolean;
  readonly grade: Grade | '';
}

const DEFAULTS: Preferences = {
  name: '',
  theme: 'system',
  cellSize: 0,
  labels: true,
  holdMs: 300,
  flagMode: false,
  leftChords: true,
  width: 9,
  height: 9,
  mines: 10,
  firstMove: 'opening',
  cascade: true,
  noGuess: false,
  grade: '',
};

const CHOICES: Record<string, readonly unknown[] | undefined> = {
  theme: THEMES,
  firstMove: FIRST_MOVES,
  grade: GRADES,
};

/** A value that is missing or of the wrong kind gives way to its default. */
export function preferencesIn(settings: Settings): Preferences {
  const sound = Object.entries(settings).filter(
    ([key, value]) =>
      CHOICES[key]?.includes(value) ?? typeof value === typeof DEFAULTS[key as keyof Preferences],
  );
  return { ...DEFAULTS, ...Object.fromEntries(sound) };
}

/** The usual first move is left unsaid, so that a board with no room for it gets a safe one. */
export function rulesOf({ firstMove, cascade, noGuess, grade }: Preferences): Partial<Rules> {
  if (noGuess) return { cascade, noGuess, grade: grade || undefined };
  return firstMove === 'opening' ? { cascade } : { cascade, firstMove };
}
