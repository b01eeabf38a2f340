// Which key does what, and the rules for changing that.
import { LEVELS, MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/keys';
import { boardTitle } from '@minesweeper/scores';

/** Each control's meaning and usual keys, by their names in the browser's `KeyboardEvent.key`. */
const USUAL = {
  up: [() => text.step({ direction: 'up' }), 'ArrowUp', 'k'],
  down: [() => text.step({ direction: 'down' }), 'ArrowDown', 'j'],
  left: [() => text.step({ direction: 'left' }), 'ArrowLeft', 'h'],
  right: [() => text.step({ direction: 'right' }), 'ArrowRight', 'l'],
  'jump-up': [() => text.jump({ direction: 'up' }), 'Shift+ArrowUp', 'K'],
  'jump-down': [() => text.jump({ direction: 'down' }), 'Shift+ArrowDown', 'J'],
  'jump-left': [() => text.jump({ direction: 'left' }), 'Shift+ArrowLeft', 'H'],
  'jump-right': [() => text.jump({ direction: 'right' }), 'Shift+ArrowRight', 'L'],
  'row-start': [() => text.edge({ edge: 'start' }), 'Home', '^'],
  'row-end': [() => text.edge({ edge: 'end' }), 'End', '$'],
  top: [() => text.edge({ edge: 'top' }), 'g'],
  bottom: [() => text.edge({ edge: 'bottom' }), 'G'],
  'go-to': [text.goTo, ':'],
  open: [controls.open, ' ', 'Enter'],
  flag: [controls.flag, 'f'],
  undo: [controls.undo, 'z'],
  pause: [controls.pause, 'p'],
  hint: [controls.hint, 'i'],
  odds: [controls.odds, 'o'],
  new: [controls.newGame, 'n', 'F2'],
  retry: [controls.retry, 'F3'],
  beginner: [() => boardTitle(LEVELS.beginner), '1'],
  intermediate: [() => boardTitle(LEVELS.intermediate), '2'],
  expert: [() => boardTitle(LEVELS.expert), '3'],
  daily: [controls.daily, 'd'],
  neighbours: [controls.neighbours, 'a'],
  unsolved: [controls.unsolved, 'u'],
  bot: [controls.bot, 'b'],
  faster: [text.botFaster, '+', '='],
  slower: [text.botSlower, '-'],
  review: [controls.review, 'r'],
  scores: [controls.scores, 's'],
  share: [controls.share, 'c'],
  duel: [controls.duel, 'v'],
  menu: [controls.menu, 'm'],
  help: [controls.help, '?'],
  quit: [controls.quit, 'q'],
} satisfies Record<string, [meaning: () => Message, ...keys: string[]]>;

export type Rebindable = keyof typeof USUAL;
/** Escape always cancels, so that there is a way out whatever a player has bound. */
export type Control = Rebindable | 'cancel';
export type Keys = Readonly<Record<Control, readonly string[]>>;
/** The setting `keys`: the controls whose keys are not the usual ones. */
export type OwnKeys = Readonly<Partial<Record<Rebindable, readonly string[]>>>;

export const REBINDABLE = Object.keys(USUAL) as readonly Rebindable[];

/** The usual keys. `keysOf` gives those in force. */
export const KEYS = Object.fromEntries([
  ...REBINDABLE.map((control) => [control, USUAL[control].slice(1)]),
  ['cancel', ['Escape']],
]) as Keys;

const NAMED_KEYS = [
  ...[' ', 'Enter', 'Backspace', 'Delete', 'Insert', 'Home', 'End'],
  ...['Up', 'Down', 'Left', 'Right'].flatMap((way) => [`Arrow${way}`, `Shift+Arrow${way}`]),
  ...Array.from({ length: 12 }, (_, i) => `F${i + 1}`),
];

export function keysOf({ keys }: { readonly keys: OwnKeys }): Keys {
  return { ...KEYS, ...keys };
}

export function meaningOfControl(control: Rebindable): Message {
  return USUAL[control][0]();
}

/** A key as people write it: `Space`, `Esc`, `Shift+Up`. */
export function keyName(key: string): string {
  return key.replace(' ', 'Space').replace('Escape', 'Esc').replace('Arrow', '');
}

/** The reverse of `keyName`. */
export function keyNamed(name: string): string {
  return NAMED_KEYS.find((key) => keyName(key).toLowerCase() === name.toLowerCase()) ?? name;
}

/** The setting with one control on these keys, or back on its usual ones. It throws on a clash. */
export function rebound(
  own: OwnKeys,
  control: Rebindable,
  keys: readonly string[] = KEYS[control],
): OwnKeys {
  const others = Object.entries(own).filter(([name]) => name !== control);
  const unique = [...new Set(keys)];
  const isUsual = unique.join() === KEYS[control].join();
  const changed = Object.fromEntries(isUsual ? others : [...others, [control, unique]]) as OwnKeys;
  const problem = problemOf(control, unique, keysOf({ keys: changed }));
  if (problem) throw new MinesweeperError('bad-option', problem);
  return changed;
}

/** Why a value cannot be the setting `keys`, if it cannot. */
export function problemWithKeys(
  own: Readonly<Record<string, readonly string[]>>,
): Message | undefined {
  const all = { ...KEYS, ...own };
  const problems = Object.entries(own).map(([name, keys]) =>
    Object.hasOwn(USUAL, name)
      ? problemOf(name as Rebindable, keys, all)
      : text.notAControl({ name }),
  );
  return problems.findLast((problem) => problem !== undefined);
}

function problemOf(control: Rebindable, keys: readonly string[], all: Keys): Message | undefined {
  if (keys.length === 0) return text.needsKey({ does: meaningOfControl(control) });
  for (const key of keys) {
    const isKey = NAMED_KEYS.includes(key) || /^[^\p{C}\p{Z}]$/u.test(key);
    if (!isKey) return text.notAKey({ key: keyName(key) });
    const holder = REBINDABLE.find((other) => other !== control && all[other].includes(key));
    if (holder) return text.clash({ key: keyName(key), does: meaningOfControl(holder) });
  }
  return undefined;
}
