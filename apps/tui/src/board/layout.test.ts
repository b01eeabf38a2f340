import { LEVELS } from '@minesweeper/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Rect } from '../drawing/canvas.ts';
import { ASCII, UNICODE } from '../drawing/glyphs.ts';
import { PLAIN, THEMES } from '../drawing/theme.ts';
import { layoutOf } from './layout.ts';

const LOOKS = [
  { theme: THEMES.tiles.dark, glyphs: UNICODE, largeCells: true },
  { theme: PLAIN, glyphs: ASCII, largeCells: true },
  { theme: THEMES.tiles.dark, glyphs: UNICODE, largeCells: false },
];
const size = (least: number, width: number, height: number) =>
  fc.record({
    width: fc.integer({ min: least, max: width }),
    height: fc.integer({ min: least, max: height }),
  });
const overlap = (a: Rect, b: Rect) =>
  Math.max(a.x, b.x) < Math.min(a.x + a.width, b.x + b.width) &&
  Math.max(a.y, b.y) < Math.min(a.y + a.height, b.y + b.height);

it('keeps every part on the screen and off the others, at any size', () => {
  fc.assert(
    fc.property(
      size(4, 220, 70),
      size(2, 100, 100),
      fc.constantFrom(...LOOKS),
      fc.nat(1),
      (screen, board, look, stripRows) => {
        const { status, cells, strip, notes, labels, hasKeyBar } = layoutOf(
          screen,
          board,
          look,
          stripRows,
        );
        const labelled = {
          x: cells.x - labels.width,
          y: cells.y - labels.height,
          width: cells.width + labels.width,
          height: cells.height + labels.height,
        };
        const keyBar = {
          x: 0,
          y: screen.height - 1,
          width: screen.width,
          height: Number(hasKeyBar),
        };
        const parts = [status, labelled, strip, notes, keyBar].filter(({ height }) => height > 0);
        expect(notes.height).toBeGreaterThan(0);
        for (const part of parts) {
          expect(
            Math.min(
              part.x,
              part.y,
              screen.width - part.x - part.width,
              screen.height - part.y - part.height,
            ),
          ).toBeGreaterThanOrEqual(0);
          expect(parts.filter((other) => overlap(part, other))).toEqual([part]);
        }
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

it.each(Object.entries(LEVELS))(
  'shows all of %s on 80x24, with room for three lines of notes',
  (_, level) => {
    for (const look of LOOKS) {
      const { visible, notes } = layoutOf({ width: 80, height: 24 }, level, look, 1);
      expect(visible).toMatchObject({ width: level.width, height: level.height });
      expect(notes.height).toBeGreaterThanOrEqual(3);
    }
  },
);
