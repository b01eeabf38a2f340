// The settings as the flat names and plain values that a shell can handle.
import { checkSpec, MAX_GAME_SIDE, MinesweeperError, resolveRules } from '@minesweeper/core';
import { listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/habits';
import {
  checkSettings,
  keyName,
  keyNamed,
  keysOf,
  optionsOf,
  ownRules,
  readSettings,
  REBINDABLE,
  rebound,
  SETTING_NAMES,
  type SettingName,
  type Settings,
} from '@minesweeper/play';

type Entry = readonly [name: string, value: string | number | boolean];
type PlainName = Exclude<SettingName, 'keys'>;

const PLAIN_NAMES = SETTING_NAMES.filter((name) => name !== 'keys');
const BOARD_NAMES: readonly string[] = [
  'width',
  'height',
  'mines',
  'firstMove',
  'noGuess',
  'grade',
];
const SWITCH_WORDS = new Map(
  Object.entries({ true: true, on: true, yes: true, false: false, off: false, no: false }),
);

/** All settings, or the one with this name. `keys` is all that begin with `keys.`. */
export function entriesOf(settings: Settings, key?: string): Entry[] {
  const keys = keysOf(settings);
  const entries = [
    ...PLAIN_NAMES.map((name): Entry => [name, settings[name]]),
    ...REBINDABLE.map((control): Entry => [
      `keys.${control}`,
      keys[control].map(keyName).join(' '),
    ]),
  ].filter(([name]) => key === undefined || name === key || name.startsWith(`${key}.`));
  if (entries.length === 0) throw noSuchSetting(key ?? '');
  return entries;
}

/** What to store so that a setting has this value, or with none its default. It throws if it cannot. */
export function changesFor(settings: Settings, key: string, typed?: string): Partial<Settings> {
  if (key === 'keys' && typed === undefined) return { keys: {} };
  const control = REBINDABLE.find((control) => key === `keys.${control}`);
  if (control)
    return {
      keys: rebound(settings.keys, control, typed?.split(' ').filter(Boolean).map(keyNamed)),
    };

  const name = PLAIN_NAMES.find((name) => name === key);
  if (!name) throw noSuchSetting(key);
  const changes = { [name]: typed === undefined ? readSettings({})[name] : valueOf(name, typed) };
  checkSettings(changes);
  // The game would pass over a board that cannot be dealt, and nobody would learn why.
  if (BOARD_NAMES.includes(name)) {
    const changed = { ...settings, ...changes };
    checkSpec(changed, MAX_GAME_SIDE);
    resolveRules(changed, ownRules(changed));
  }
  return changes;
}

/** What a shell can offer for a setting's value. */
export function wordsFor(key: string): string[] {
  const name = PLAIN_NAMES.find((name) => name === key);
  if (!name) return [];
  return typeof readSettings({})[name] === 'boolean'
    ? ['true', 'false']
    : optionsOf(name).map(String);
}

function valueOf(name: PlainName, typed: string): unknown {
  const kind = typeof readSettings({})[name];
  const words = wordsFor(name);
  if (kind === 'number') return /^\d+(\.\d+)?$/.test(typed) ? Number(typed) : typed;
  if (kind === 'boolean' && SWITCH_WORDS.has(typed)) return SWITCH_WORDS.get(typed);
  if (words.length === 0 || words.includes(typed)) return typed;
  const options = listOf(
    words.map((word) => `"${word}"`),
    'or',
  );
  throw new MinesweeperError('bad-option', text.oneOf({ key: name, options, value: typed }));
}

function noSuchSetting(key: string): MinesweeperError {
  return new MinesweeperError('bad-option', text.noSuchSetting({ key }));
}
