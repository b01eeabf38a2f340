import {
  checkSpec,
  FIRST_MOVES,
  GRADES,
  LEVELS,
  MAX_GAME_SIDE,
  MinesweeperError,
  type BoardSpec,
  type Rules,
} from '@minesweeper/core';
import { LANGUAGE_TAGS } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import { SKIN_NAMES } from '@minesweeper/skins';
import type { StoredSettings } from '@minesweeper/storage';
import * as v from 'valibot';
import { problemWithKeys, type OwnKeys } from '../input/bindings.ts';

export const HOLD_MS = { least: 150, most: 500 } as const;

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const keyLists = v.record(v.string(), v.array(v.string()));
const ownKeys = v.custom<OwnKeys>((keys) => v.is(keyLists, keys) && !problemWithKeys(keys));

/** Every setting of all three front ends, with its default. Each uses those that it can show. */
const SETTINGS = {
  name: v.optional(v.pipe(v.string(), v.trim()), ''),
  /** The other name in the last duel. */
  opponent: v.optional(v.string(), ''),
  language: v.optional(v.picklist(['system', ...LANGUAGE_TAGS]), 'system'),

  // The board that was picked last, and the player's own rules.
  width: v.optional(whole(1, MAX_GAME_SIDE), LEVELS.beginner.width),
  height: v.optional(whole(1, MAX_GAME_SIDE), LEVELS.beginner.height),
  mines: v.optional(whole(1, MAX_GAME_SIDE ** 2), LEVELS.beginner.mines),
  firstMove: v.optional(v.picklist(FIRST_MOVES), 'opening'),
  cascade: v.optional(v.boolean(), true),
  noGuess: v.optional(v.boolean(), false),
  grade: v.optional(v.picklist(['', ...GRADES]), ''),

  keys: v.optional(ownKeys, {}),

  // Mouse and touch.
  leftChords: v.optional(v.boolean(), true),
  flagMode: v.optional(v.boolean(), false),
  holdMs: v.optional(whole(HOLD_MS.least, HOLD_MS.most), 300),

  skin: v.optional(v.picklist(SKIN_NAMES), 'tiles'),

  // The web client's look. A cell size is in CSS pixels, and 0 fits the board to the screen.
  theme: v.optional(v.picklist(['system', 'light', 'dark', 'contrast']), 'system'),
  cellSize: v.optional(whole(0, 200), 0),
  labels: v.optional(v.boolean(), true),
  turnBoard: v.optional(v.boolean(), true),
  animations: v.optional(v.boolean(), true),
  /** A percentage. */
  volume: v.optional(whole(0, 100), 0),
  vibration: v.optional(v.boolean(), true),

  // The terminal screen's look.
  colours: v.optional(v.picklist(['auto', 'dark', 'light', 'none']), 'auto'),
  characters: v.optional(v.picklist(['auto', 'unicode', 'ascii']), 'auto'),
  cells: v.optional(v.picklist(['fit', 'small']), 'fit'),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { readonly [Name in SettingName]: v.InferOutput<(typeof SETTINGS)[Name]> };

export type RuleSettings = Pick<Settings, 'firstMove' | 'cascade' | 'noGuess' | 'grade'>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** The values that a setting can have, for one that is picked from a list. */
export function optionsOf<Name extends SettingName>(name: Name): readonly Settings[Name][] {
  const { wrapped } = SETTINGS[name];
  return 'options' in wrapped ? (wrapped.options as readonly unknown[] as Settings[Name][]) : [];
}

/** A stored value that is missing or makes no sense gives way to its default. */
export function readSettings(stored: StoredSettings): Settings {
  const values = { ...fromTerminalVersion1(stored), ...stored };
  const entries = SETTING_NAMES.map((name) => {
    const { success, output } = v.safeParse(SETTINGS[name], values[name]);
    return [name, success ? output : SETTINGS[name].default];
  });
  return Object.fromEntries(entries) as Settings;
}

/** Throws, naming the setting, unless every change is one that it can take. */
export function checkSettings(changes: StoredSettings): void {
  for (const [key, value] of Object.entries(changes)) {
    if (Object.hasOwn(SETTINGS, key) && v.is(SETTINGS[key as SettingName], value)) continue;
    const clash = key === 'keys' && v.is(keyLists, value) && problemWithKeys(value);
    throw new MinesweeperError(
      'bad-option',
      clash || text.badSetting({ key, value: String(value) }),
    );
  }
}

/** The usual first move is left unsaid, so that a board with no room for it gets a safe one. */
export function ownRules({ firstMove, cascade, noGuess, grade }: RuleSettings): Partial<Rules> {
  if (noGuess) return { cascade, noGuess, grade: grade || undefined };
  return firstMove === 'opening' ? { cascade } : { cascade, firstMove };
}

/** The board that was picked last. */
export function ownSpec({ width, height, mines }: Settings): BoardSpec {
  try {
    checkSpec({ width, height, mines }, MAX_GAME_SIDE);
    return { width, height, mines };
  } catch {
    return LEVELS.beginner;
  }
}

// Version 1 of the data folder kept the board and its rules in one object, and named a switch otherwise.
function fromTerminalVersion1({ board, numberClick }: StoredSettings): StoredSettings {
  const { size, ...rest } = Object(board) as Record<string, object>;
  return { ...size, ...rest, leftChords: numberClick !== 'nothing' };
}
