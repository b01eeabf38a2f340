export { paletteOf, SKIN_NAMES, SKINS, type Scheme, type SkinName } from './registry.ts';
export type { Colour, Drawing, Palette, Relief, Skin } from './skin.ts';
export { TERMINAL_PALETTES, type TerminalPalette } from './terminal.ts';
