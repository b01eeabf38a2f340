import type { Settings } from '@minesweeper/play';
import type { Look } from '../drawing/canvas.ts';
import { ASCII, UNICODE } from '../drawing/glyphs.ts';
import { PLAIN, THEMES } from '../drawing/theme.ts';
import type { Capabilities } from '../terminal/capabilities.ts';

/** The player's settings decide, and the terminal does where they say `auto`. */
export function lookOf(settings: Settings, terminal: Capabilities): Look {
  const { skin, colours, characters, cells } = settings;
  const { light, dark } = THEMES[skin];
  const auto = !terminal.colour ? PLAIN : terminal.light ? light : dark;
  const themes = { auto, dark, light, none: PLAIN };
  const glyphs = { auto: terminal.unicode ? UNICODE : ASCII, unicode: UNICODE, ascii: ASCII };
  return { theme: themes[colours], glyphs: glyphs[characters], largeCells: cells === 'fit' };
}
