import type { Settings } from '@minesweeper/play';
import type { Look } from '../drawing/canvas.ts';
import { ASCII, UNICODE } from '../drawing/glyphs.ts';
import { DARK, LIGHT, PLAIN } from '../drawing/theme.ts';
import type { Capabilities } from '../terminal/capabilities.ts';

/** The player's settings decide, and the terminal does where they say `auto`. */
export function lookOf({ colours, characters, cells }: Settings, terminal: Capabilities): Look {
  const auto = !terminal.colour ? PLAIN : terminal.light ? LIGHT : DARK;
  const themes = { auto, dark: DARK, light: LIGHT, none: PLAIN };
  const glyphs = { auto: terminal.unicode ? UNICODE : ASCII, unicode: UNICODE, ascii: ASCII };
  return { theme: themes[colours], glyphs: glyphs[characters], largeCells: cells === 'fit' };
}
