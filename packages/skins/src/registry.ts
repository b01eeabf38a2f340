import { HIGH_CONTRAST } from './high-contrast.ts';
import type { Palette, Skin } from './skin.ts';
import { classic } from './skins/classic.ts';
import { flat } from './skins/flat.ts';
import { lagoon } from './skins/lagoon.ts';
import { paper } from './skins/paper.ts';
import { tiles } from './skins/tiles.ts';

export const SKIN_NAMES = ['tiles', 'classic', 'flat', 'lagoon', 'paper'] as const;
export type SkinName = (typeof SKIN_NAMES)[number];

export const SKINS: Readonly<Record<SkinName, Skin>> = { tiles, classic, flat, lagoon, paper };

export type Scheme = 'light' | 'dark' | 'contrast';

export function paletteOf(name: SkinName, scheme: Scheme): Palette {
  return scheme === 'contrast' ? HIGH_CONTRAST : SKINS[name][scheme];
}
