import type { Preferences } from './preferences.ts';

let queries: MediaQueryList[] | undefined;

/** Dresses the page, and keeps following the system if that is the choice. */
export function applyTheme(theme: Preferences['theme']): void {
  const [dark, contrast] = (queries ??= [
    matchMedia('(prefers-color-scheme:dark)'),
    matchMedia('(prefers-contrast:more),(forced-colors:active)'),
  ]);
  const root = document.documentElement;
  const system = contrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light';
  root.dataset.theme = theme === 'system' ? system : theme;
  dark.onchange = contrast.onchange = () => applyTheme(theme);
  document
    .querySelector('[name=theme-color]')
    ?.setAttribute('content', getComputedStyle(root).getPropertyValue('--page'));
}
