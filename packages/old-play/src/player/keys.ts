import type { CursorMove } from './cursor.ts';

/** What a Session does by itself. */
export type GameControl =
  | CursorMove
  | 'open'
  | 'flag'
  | 'undo'
  | 'pause'
  | 'hint'
  | 'odds'
  | 'new'
  | 'retry'
  | 'beginner'
  | 'intermediate'
  | 'expert'
  | 'daily'
  | 'neighbours'
  | 'unsolved'
  | 'bot'
  | 'faster'
  | 'slower'
  | 'cancel';

const SCREEN_CONTROLS = ['review', 'scores', 'code', 'duel', 'menu', 'help', 'quit'] as const;

/** What a front end answers with a screen of its own. */
export type ScreenControl = (typeof SCREEN_CONTROLS)[number];
export type Control = GameControl | ScreenControl;

/** Keys by their names in the browser's `KeyboardEvent.key`; a terminal maps its own onto these. */
export const KEYS: Readonly<Record<Control, readonly string[]>> = {
  up: ['ArrowUp', 'k'],
  down: ['ArrowDown', 'j'],
  left: ['ArrowLeft', 'h'],
  right: ['ArrowRight', 'l'],
  'row-start': ['Home', '^'],
  'row-end': ['End', '$'],
  top: ['g'],
  bottom: ['G'],
  open: [' ', 'Enter'],
  flag: ['f'],
  undo: ['z'],
  pause: ['p'],
  hint: ['i'],
  odds: ['o'],
  new: ['n', 'F2'],
  retry: ['F3'],
  beginner: ['1'],
  intermediate: ['2'],
  expert: ['3'],
  daily: ['d'],
  neighbours: ['a'],
  unsolved: ['u'],
  bot: ['b'],
  faster: ['+', '='],
  slower: ['-'],
  cancel: ['Escape'],
  review: ['r'],
  scores: ['s'],
  code: ['c'],
  duel: ['v'],
  menu: ['m'],
  help: ['?'],
  quit: ['q'],
};

/** An unbound capital counts as its small letter, so Caps Lock does no harm. */
export function controlOfKey(key: string): Control | undefined {
  const find = (name: string): Control | undefined =>
    (Object.keys(KEYS) as Control[]).find((control) => KEYS[control].includes(name));
  return find(key) ?? find(key.toLowerCase());
}

export function isScreenControl(control: Control): control is ScreenControl {
  return SCREEN_CONTROLS.includes(control as ScreenControl);
}

/** The usual limit between the halves of a double click or tap. */
export const DOUBLE_CLICK_MS = 500;
