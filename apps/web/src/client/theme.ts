import { paletteOf, type Scheme } from '@minesweeper/skins';
import { computed, effect, signal, type Signal } from '@preact/signals';
import { applySkin } from '../board/skin.ts';
import type { Client } from './client.ts';

/** The scheme in force: the player's choice, or else the system's. */
export const scheme: Signal<Scheme> = signal('light');

/** Keeps the page in the skin and theme of the settings, or in the system's theme if that is the choice. */
export function followTheme(client: Client): void {
  const theme = computed(() => client.state.settings.theme);
  const skin = computed(() => client.state.settings.skin);
  const dark = matchMedia('(prefers-color-scheme:dark)');
  const contrast = matchMedia('(prefers-contrast:more),(forced-colors:active)');
  const pickScheme = (): void => {
    const system = contrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light';
    scheme.value = theme.value === 'system' ? system : theme.value;
  };
  dark.onchange = contrast.onchange = pickScheme;
  effect(pickScheme);
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = scheme.value;
    applySkin(root, skin.value, scheme.value);
    document
      .querySelector('[name=theme-color]')
      ?.setAttribute('content', paletteOf(skin.value, scheme.value).page);
  });
}
