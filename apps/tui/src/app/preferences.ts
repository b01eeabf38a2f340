import { chooseBoard, MAX_GAME_SIDE, type BoardChoice } from '@minesweeper/core';
import type { Plan, RandomPlan, Settings } from '@minesweeper/old-play';
import type { Look } from '../drawing/canvas.ts';
import { ASCII, UNICODE } from '../drawing/glyphs.ts';
import { DARK, LIGHT, PLAIN } from '../drawing/theme.ts';
import type { Capabilities } from '../terminal/capabilities.ts';

/** The first of each is the default. */
export const OPTIONS = {
  colours: ['auto', 'dark', 'light', 'none'],
  characters: ['auto', 'unicode', 'ascii'],
  cells: ['fit', 'small'],
  numberClick: ['chords', 'nothing'],
} as const;

export type OptionName = keyof typeof OPTIONS;

/** What the player chose, kept in the Store's settings. A value that makes no sense is passed over. */
export class Preferences {
  #settings: Settings;
  readonly #save: (changes: Settings) => void;

  constructor(settings: Settings, save: (changes: Settings) => void) {
    this.#settings = settings;
    this.#save = save;
  }

  option<Name extends OptionName>(name: Name): (typeof OPTIONS)[Name][number] {
    const values: readonly (typeof OPTIONS)[Name][number][] = OPTIONS[name];
    return values.find((value) => value === this.#settings[name]) ?? values[0];
  }

  text(name: 'name' | 'opponent'): string {
    const value = this.#settings[name];
    return typeof value === 'string' ? value : '';
  }

  /** The boards that were last picked. */
  get plan(): RandomPlan | undefined {
    const choice = this.#settings.board as BoardChoice | undefined;
    try {
      return choice ? { kind: 'random', ...chooseBoard(choice, MAX_GAME_SIDE) } : undefined;
    } catch {
      return undefined;
    }
  }

  rememberPlan(plan: Plan): void {
    if (plan.kind !== 'random') return;
    const { width, height, mines } = plan.spec;
    this.set({ board: { size: { width, height }, mines, ...plan.rules } satisfies BoardChoice });
  }

  set(changes: Settings): void {
    this.#settings = { ...this.#settings, ...changes };
    this.#save(changes);
  }

  lookOn(terminal: Capabilities): Look {
    const auto = !terminal.colour ? PLAIN : terminal.light ? LIGHT : DARK;
    const themes = { auto, dark: DARK, light: LIGHT, none: PLAIN };
    const glyphs = { auto: terminal.unicode ? UNICODE : ASCII, unicode: UNICODE, ascii: ASCII };
    return {
      theme: themes[this.option('colours')],
      glyphs: glyphs[this.option('characters')],
      largeCells: this.option('cells') === 'fit',
    };
  }
}
