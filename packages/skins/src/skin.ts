/** A colour as `#rrggbb`. */
export type Colour = `#${string}`;

/** The colours of the page around the board. */
export interface PageColours {
  readonly page: Colour;
  /** Buttons, counters and panels. */
  readonly card: Colour;
  readonly line: Colour;
  readonly ink: Colour;
  readonly muted: Colour;
  readonly accent: Colour;
  readonly onAccent: Colour;
  readonly good: Colour;
  readonly bad: Colour;
  readonly warn: Colour;
}

export interface BoardColours {
  /** What shows between the cells. */
  readonly gap: Colour;
  readonly open: Colour;
  /** A hidden cell, and the same under the mouse. */
  readonly tile: Colour;
  readonly tileLit: Colour;
  /** The shaded and the lit side of a hidden cell's relief. */
  readonly shade: Colour;
  readonly shine: Colour;
  /** A flagged cell, and the two colours of the flag on it. */
  readonly flagged: Colour;
  readonly cloth: Colour;
  readonly pole: Colour;
  /** A cell that shows its mine, and that mine. */
  readonly mined: Colour;
  readonly mine: Colour;
}

export interface Palette extends PageColours, BoardColours {
  /** For the numbers 1 to 8. */
  readonly numbers: readonly Colour[];
}

/** SVG path data on a square of 24 units: shapes that are filled, and lines that are stroked. */
export interface Drawing {
  readonly fill: string;
  readonly lines: string;
}

/** How a hidden cell stands out from an open one, apart from its colour. */
export type Relief = 'lip' | 'bevel' | 'flat' | 'waves' | 'hatch';

export interface Skin {
  readonly relief: Relief;
  /** The radius of a cell's corners, as a percentage of its side. */
  readonly rounding: number;
  /** The space between two cells, in CSS pixels. */
  readonly spacing: number;
  /** The font of the numbers, as CSS names it. */
  readonly font: { readonly family: string; readonly weight: number };
  readonly flag: Drawing;
  readonly mine: Drawing;
  readonly light: Palette;
  readonly dark: Palette;
}
