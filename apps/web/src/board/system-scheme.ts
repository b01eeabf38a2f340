import type { Settings } from '@minesweeper/play';
import type { Scheme } from '@minesweeper/skins';

const DARK = '(prefers-color-scheme:dark)';
const CONTRAST = '(prefers-contrast:more),(forced-colors:active)';

/** The scheme that a theme stands for now. */
export function schemeOf(theme: Settings['theme']): Scheme {
  if (theme !== 'system') return theme;
  if (matchMedia(CONTRAST).matches) return 'contrast';
  return matchMedia(DARK).matches ? 'dark' : 'light';
}

/** Calls `onChange` whenever the system's scheme changes. */
export function followSystemScheme(onChange: () => void, signal?: AbortSignal): void {
  for (const query of [DARK, CONTRAST])
    matchMedia(query).addEventListener('change', onChange, { signal });
}
