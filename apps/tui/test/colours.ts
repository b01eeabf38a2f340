import type { Emulator } from './emulator.ts';

/** The red, green and blue that xterm gives a palette colour from 16 up. */
export function rgbOf(index: number): number[] {
  if (index < 16) throw new Error(`Colour ${index} is one that users redefine.`);
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  const levels = [
    Math.floor((index - 16) / 36),
    Math.floor((index - 16) / 6) % 6,
    (index - 16) % 6,
  ];
  return levels.map((level) => (level ? 55 + 40 * level : 0));
}

export function luminance(index: number): number {
  const [red, green, blue] = rgbOf(index).map((byte) => {
    const value = byte / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio. */
export function contrast(a: number, b: number): number {
  const [dark, light] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

export function everyCell(screen: Emulator) {
  const { cols, rows } = screen.xterm;
  return Array.from({ length: cols * rows }, (_, i) => screen.cell(i % cols, Math.floor(i / cols)));
}
