import { paletteOf, type Scheme } from '@minesweeper/skins';
import { computed, effect, signal, type Signal } from '@preact/signals';
import { applySkin } from '../board/skin.ts';
import { followSystemScheme, schemeOf } from '../board/system-scheme.ts';
import type { Client } from './client.ts';

/** The scheme in force: the player's choice, or else the system's. */
export const scheme: Signal<Scheme> = signal('light');

/** Keeps the page in the skin and theme of the settings, or in the system's theme if that is the choice. */
export function followTheme(client: Client): void {
  const theme = computed(() => client.state.settings.theme);
  const skin = computed(() => client.state.settings.skin);
  const pickScheme = (): void => void (scheme.value = schemeOf(theme.value));
  followSystemScheme(pickScheme);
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
