import { computed, effect } from '@preact/signals';
import type { Client } from './client.ts';

/** Keeps the page in the theme of the settings, or in the system's if that is the choice. */
export function followTheme(client: Client): void {
  const theme = computed(() => client.state.settings.theme);
  const dark = matchMedia('(prefers-color-scheme:dark)');
  const contrast = matchMedia('(prefers-contrast:more),(forced-colors:active)');
  const apply = (): void => {
    const root = document.documentElement;
    const system = contrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light';
    root.dataset.theme = theme.value === 'system' ? system : theme.value;
    document
      .querySelector('[name=theme-color]')
      ?.setAttribute('content', getComputedStyle(root).getPropertyValue('--page'));
  };
  dark.onchange = contrast.onchange = apply;
  effect(apply);
}
