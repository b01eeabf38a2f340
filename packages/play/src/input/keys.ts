import { LEVELS } from '@minesweeper/core';
import { isCursorMove, type CursorMove } from '../board/cursor.ts';
import { daily } from '../modes/daily.ts';
import type { Choice, SessionAction } from '../modes/mode.ts';
import type { PlainAction } from '../session/actions.ts';
import type { SessionState } from '../session/state.ts';

/** What a Session does by itself. */
export type GameControl =
  | CursorMove
  | Exclude<PlainAction, 'away' | 'resume' | 'release'>
  | 'open'
  | 'flag'
  | 'beginner'
  | 'intermediate'
  | 'expert'
  | 'daily'
  | 'bot'
  | 'review';

const SCREEN_CONTROLS = ['scores', 'duel', 'menu', 'help', 'quit'] as const;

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
  share: ['c'],
  duel: ['v'],
  menu: ['m'],
  help: ['?'],
  quit: ['q'],
};

const SPARE_KEYS = 'xew456789';

export function actionOfControl(control: GameControl): SessionAction {
  if (isCursorMove(control)) return { type: 'cursor', to: control };
  switch (control) {
    case 'beginner':
    case 'intermediate':
    case 'expert':
      return { type: 'level', spec: LEVELS[control] };
    case 'daily':
      return { type: 'enter', mode: daily() };
    default:
      return { type: control };
  }
}

/** What a key means at the game screen: an action to dispatch, a screen to open, or nothing. */
export function meaningOfKey(
  key: string,
  state: SessionState,
): SessionAction | ScreenControl | undefined {
  const control = controlOfKey(key);
  // Only `y` agrees, so that a key which was pressed twice or held cannot give anything up.
  if (state.question) {
    if (control === 'quit') return control;
    if (key.toLowerCase() === 'y') return { type: 'answer', yes: true };
    return key.toLowerCase() === 'n' || key === 'Escape'
      ? { type: 'answer', yes: false }
      : undefined;
  }
  const keys = keysOfChoices(state);
  const choice = state.choices.find(
    (choice, i) =>
      keys[i] === key.toLowerCase() || (control === 'open' && takesOpenKey(choice, state)),
  );
  if (choice) return choice.action;
  return control && (isScreenControl(control) ? control : actionOfControl(control));
}

/** The key for each of the mode's choices. One that names none gets a spare one, while they last. */
export function keysOfChoices(state: SessionState): (string | undefined)[] {
  const { choices } = state;
  const spare = [...SPARE_KEYS].filter((key) => !choices.some((choice) => choice.key === key));
  return choices.map(
    (choice) => choice.key ?? (takesOpenKey(choice, state) ? KEYS.open[0] : spare.shift()),
  );
}

function takesOpenKey({ primary = false }: Choice, { phase }: SessionState): boolean {
  return primary && phase !== 'ready' && phase !== 'playing';
}

/** An unbound capital counts as its small letter, so Caps Lock does no harm. */
export function controlOfKey(key: string): Control | undefined {
  const find = (name: string): Control | undefined =>
    (Object.keys(KEYS) as Control[]).find((control) => KEYS[control].includes(name));
  return find(key) ?? find(key.toLowerCase());
}

export function isScreenControl(control: Control): control is ScreenControl {
  return SCREEN_CONTROLS.includes(control as ScreenControl);
}
