import { expect, it } from 'vitest';
import { withGlyph } from './position-scene.ts';

it.each([
  [{ x: 2, y: 1 }, ['***', '**1']],
  [{ x: 3, y: 1 }, ['***', '***']],
  [{ x: 0, y: 2 }, ['***', '***']],
])('paints %j only if the position has that cell', (cell, rows) => {
  const position = { width: 3, height: 2, mines: 1, rows: ['***', '***'] };
  expect(withGlyph(position, cell, '1').rows).toEqual(rows);
});
