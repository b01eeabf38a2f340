import type { Palette } from './skin.ts';

/** Takes the place of any skin's colours for a player who asks for more contrast. The shapes stay. */
export const HIGH_CONTRAST: Palette = {
  page: '#000000',
  card: '#000000',
  line: '#8c8c8c',
  ink: '#ffffff',
  muted: '#e0e0e0',
  accent: '#ffe600',
  onAccent: '#000000',
  good: '#4dff88',
  bad: '#ff9494',
  warn: '#ffe600',
  gap: '#000000',
  open: '#141414',
  tile: '#949494',
  tileLit: '#bdbdbd',
  shade: '#6b6b6b',
  shine: '#d6d6d6',
  flagged: '#ffe600',
  cloth: '#c4122f',
  pole: '#000000',
  mined: '#ffffff',
  mine: '#000000',
  numbers: ['#70d6ff', '#4dff88', '#ff9494', '#e0b0ff', '#ffc04d', '#4dfff0', '#ffffff', '#e0e0e0'],
};
