import {
  paletteOf,
  SKINS,
  type Drawing,
  type Palette,
  type Relief,
  type Scheme,
  type SkinName,
} from '@minesweeper/skins';

/** For pictures on the colours that marks and odds have in every skin. */
const ON_MARKS = '#10182b';

/**
 * Sets a skin's custom properties on an element, for all the boards within it. That may be the
 * page's root, the host of a shadow root, or a sample in the settings.
 */
export function applySkin({ style }: HTMLElement, name: SkinName, scheme: Scheme): void {
  const { relief, rounding, spacing, font, flag, mine } = SKINS[name];
  const palette = paletteOf(name, scheme);
  const { numbers, ...colours } = palette;
  const properties = {
    ...colours,
    ...Object.fromEntries(numbers.map((colour, i) => [`n${i + 1}`, colour])),
    ...reliefOf(relief, palette),
    rounding: `${rounding}%`,
    spacing: `${spacing}px`,
    // Whole pixels on every side keep the edges sharp.
    margins: [Math.floor, Math.ceil, Math.ceil, Math.floor]
      .map((whole) => `${whole(spacing / 2)}px`)
      .join(' '),
    digits: font.family,
    weight: font.weight,
    flagPicture: picture(paths(flag, palette.cloth, palette.pole)),
    minePicture: picture(paths(mine, palette.mine)),
    explodedPicture: picture(paths(mine, '#fff')),
    wrongFlagPicture: picture(paths(flag, '#d9a8ff') + stroke('M4.5 19l15-15', '#fff', 2.4)),
    markedFlagPicture: picture(paths(flag, ON_MARKS)),
    markedMinePicture: picture(paths(mine, ON_MARKS)),
  };
  for (const [key, value] of Object.entries(properties))
    style.setProperty(`--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`, `${value}`);
  style.colorScheme = scheme === 'light' ? 'light' : 'dark';
}

/** A hidden cell's `box-shadow` and `background-image`. */
function reliefOf(relief: Relief, { shade, shine }: Palette): { relief: string; face: string } {
  const plain = { relief: 'none', face: 'none' };
  switch (relief) {
    case 'lip':
      return { ...plain, relief: 'inset 0 -0.13em #00000030' };
    case 'bevel':
      return { ...plain, relief: `inset -0.16em -0.16em ${shade}, inset 0.16em 0.16em ${shine}` };
    case 'waves':
      return {
        ...plain,
        face: picture(stroke('M6.5 12q1.4-1.8 2.75 0t2.75 0 2.75 0 2.75 0', shine, 1.2)),
      };
    case 'hatch':
      return {
        ...plain,
        face: picture(stroke('M0 8l8-8M0 16L16 0M0 24L24 0M8 24L24 8m-8 16l8-8', shade, 0.8)),
      };
    case 'flat':
      return plain;
  }
}

function paths({ fill, lines }: Drawing, colour: string, lineColour = colour): string {
  return `<path d="${fill}" fill="${colour}" fill-rule="evenodd"/>${stroke(lines, lineColour, 1.8)}`;
}

function stroke(lines: string, colour: string, width: number): string {
  return `<path d="${lines}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
}

function picture(content: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${content}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}
