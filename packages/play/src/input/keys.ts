import { LEVELS } from '@minesweeper/core';
import { isCursorMove } from '../board/cursor.ts';
import { daily } from '../modes/daily.ts';
import type { Choice, SessionAction } from '../modes/mode.ts';
import type { SessionState } from '../session/state.ts';
import { KEYS, keysOf, type Control, type Keys } from './bindings.ts';

const SCREEN_CONTROLS = ['scores', 'duel', 'menu', 'help', 'quit', 'go-to'] as const;

/** What a front end answers with a screen or a prompt of its own. */
export type ScreenControl = (typeof SCREEN_CONTROLS)[number];
/** What a Session does by itself. */
export type GameControl = Exclude<Control, ScreenControl>;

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
  const control = controlOfKey(key, keysOf(state.settings));
  // Only `y` agrees, so that a key which was pressed twice or held cannot give anything up.
  if (state.question) {
    if (key.toLowerCase() === 'y') return { type: 'answer', yes: true };
    if (key.toLowerCase() === 'n' || key === 'Escape') return { type: 'answer', yes: false };
    return control === 'quit' ? control : undefined;
  }
  const keys = keysOfChoices(state);
  const choice = state.choices.find(
    (choice, i) =>
      keys[i] === key.toLowerCase() || (control === 'open' && takesOpenKey(choice, state)),
  );
  if (choice) return choice.action;
  return control && (isScreenControl(control) ? control : actionOfControl(control));
}

/** The key for each of the mode's choices. One that has none, or whose key the player has bound, gets a spare one, while they last. */
export function keysOfChoices(state: SessionState): (string | undefined)[] {
  const { choices, settings } = state;
  const rebound = Object.values(settings.keys).flat();
  const taken = [...rebound, ...choices.map(({ key }) => key)];
  const spare = [...SPARE_KEYS].filter((key) => !taken.includes(key));
  return choices.map((choice) => {
    if (choice.key && !rebound.includes(choice.key)) return choice.key;
    return takesOpenKey(choice, state) ? keysOf(settings).open[0] : spare.shift();
  });
}

function takesOpenKey({ primary = false }: Choice, { phase }: SessionState): boolean {
  return primary && phase !== 'ready' && phase !== 'playing';
}

/** An unbound capital counts as its small letter, so Caps Lock does no harm. */
export function controlOfKey(key: string, keys: Keys = KEYS): Control | undefined {
  const find = (name: string): Control | undefined =>
    (Object.keys(keys) as Control[]).find((control) => keys[control].includes(name));
  return find(key) ?? find(key.toLowerCase());
}

export function isScreenControl(control: Control): control is ScreenControl {
  return SCREEN_CONTROLS.includes(control as ScreenControl);
}
