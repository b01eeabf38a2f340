import type { Canvas } from './canvas.ts';

export interface Track {
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly sideways?: boolean;
}

/** `shown` things out of `total` are in sight, from `first` on. */
export interface Extent {
  readonly first: number;
  readonly shown: number;
  readonly total: number;
}

/** Nothing if all is in sight; otherwise a bar, with an arrow at each end that has more. */
export function drawScrollBar(
  canvas: Canvas,
  { x, y, length, sideways }: Track,
  { first, shown, total }: Extent,
): void {
  if (shown >= total) return;
  const { theme, glyphs } = canvas.look;
  const [back, track, thumb, forward] = sideways
    ? [glyphs.left, glyphs.across, glyphs.thumbAcross, glyphs.right]
    : [glyphs.up, glyphs.along, glyphs.thumbAlong, glyphs.down];
  const glyphAt = (i: number): string => {
    if (i === 0 && first > 0) return back;
    if (i === length - 1 && first + shown < total) return forward;
    return (i + 1) * total > first * length && i * total < (first + shown) * length ? thumb : track;
  };
  for (let i = 0; i < length; i++) {
    const glyph = glyphAt(i);
    canvas.paint(
      sideways ? x + i : x,
      sideways ? y : y + i,
      glyph,
      glyph === track ? theme.muted : theme.key,
    );
  }
}
