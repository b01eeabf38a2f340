import { describe, expect, it } from 'vitest';
import { paletteOf, SKIN_NAMES, SKINS, type Palette } from './index.ts';

/** WCAG's ratio. It compares lightness alone, so it holds for someone who sees no colour. */
function contrast(...colours: string[]): number {
  const [a, b] = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\w\w/g)!.map((part) => {
      const value = parseInt(part, 16) / 255;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

type Part = Exclude<keyof Palette, 'numbers'>;

describe.each(SKIN_NAMES)('the %s skin', (name) => {
  describe.each(['light', 'dark', 'contrast'] as const)('in %s', (scheme) => {
    const palette = paletteOf(name, scheme);
    const below = (least: number, pairs: Part[][]) =>
      pairs.filter(([a, b]) => !(contrast(palette[a], palette[b]) >= least));

    it('has text with a contrast of 4.5', () => {
      const inks = ['ink', 'muted', 'accent', 'good', 'bad', 'warn'] as const;
      const pairs = inks.flatMap((ink): Part[][] => [
        [ink, 'page'],
        [ink, 'card'],
      ]);
      expect(below(4.5, [...pairs, ['onAccent', 'accent']])).toEqual([]);
    });

    it('has eight different numbers with a contrast of 4.5', () => {
      expect(new Set(palette.numbers).size).toBe(8);
      expect(palette.numbers.filter((ink) => !(contrast(ink, palette.open) >= 4.5))).toEqual([]);
    });

    it('has flags, mines and a cursor with a contrast of 3', () => {
      const pairs: Part[][] = [
        ['cloth', 'flagged'],
        ['pole', 'flagged'],
        ['mine', 'mined'],
        ['ink', 'open'],
        ['ink', 'gap'],
      ];
      expect(below(3, pairs)).toEqual([]);
    });

    it('tells hidden cells from open ones by lightness, of their face or of their relief', () => {
      const { tile, shade, shine, open } = palette;
      const drawn = {
        bevel: [tile, shade, shine],
        hatch: [tile, shade],
        lip: [tile],
        flat: [tile],
        waves: [tile],
      };
      const best = Math.max(...drawn[SKINS[name].relief].map((colour) => contrast(colour, open)));
      expect(best).toBeGreaterThanOrEqual(3);
    });
  });
});
