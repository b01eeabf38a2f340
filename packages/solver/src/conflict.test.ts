import type { Position } from '@minesweeper/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allLayouts, around, scattered } from '@minesweeper/testing/brute-force';
import { probabilities } from './analyse.ts';
import { ImpossiblePositionError } from './conflict.ts';

function conflictOf(position: Position) {
  try {
    probabilities(position);
    return undefined;
  } catch (error) {
    if (error instanceof ImpossiblePositionError) return error;
    throw error;
  }
}

/** Whether some layout of the hidden cells satisfies just these numbers. */
function satisfiable(position: Position, numbers: number[], withTotal: boolean) {
  const glyphs = [...position.rows.join('')];
  const hidden = glyphs.flatMap((glyph, index) => (glyph === '*' ? index : []));
  const neighbours = numbers.map((index) => around(position, index));
  return Array.from({ length: 2 ** hidden.length }, (_, bits) =>
    hidden.filter((_, i) => (bits >> i) & 1),
  ).some(
    (layout) =>
      (!withTotal || layout.length === position.mines) &&
      numbers.every(
        (index, i) =>
          neighbours[i].filter((cell) => layout.includes(cell)).length === Number(glyphs[index]),
      ),
  );
}

describe('an impossible position', () => {
  it.each([
    [1, ['4*', '**'], 'the 4 at A1 cannot be right'],
    [2, ['12', '**'], 'the 1 at A1 and the 2 at B1 cannot both be right'],
    [1, ['2**', '***'], 'no layout of 1 mine fits the 2 at A1'],
    [3, ['11', '**'], 'it has 3 mines, but 2 hidden cells'],
  ])('with %i mines and the rows %j is explained', (mines, rows, reason) => {
    expect(conflictOf({ width: rows[0].length, height: 2, mines, rows })).toMatchObject({
      code: 'impossible',
      message: `This position is impossible: ${reason}.`,
    });
  });

  it('is told from a possible one, and blamed on numbers of which none is spare', () => {
    let impossible = 0;
    fc.assert(
      fc.property(
        fc.nat(),
        fc.nat(11),
        fc.nat(4),
        fc.integer({ min: 2, max: 5 }),
        (seed, at, number, mines) => {
          const glyphs = [
            ...scattered({ width: 4, height: 3, mines: 4 }, 45, seed).position.rows.join(''),
          ];
          glyphs[at] = String(number);
          const position = { width: 4, height: 3, mines, rows: glyphs.join('').match(/..../g)! };
          const conflict = conflictOf(position);
          expect(conflict === undefined).toBe(allLayouts(position).length > 0);
          if (!conflict) return;
          impossible++;
          const blamed = conflict.numbers.map(([x, y]) => y * 4 + x);
          expect(satisfiable(position, blamed, conflict.byMineCount)).toBe(false);
          for (const spared of blamed) {
            const others = blamed.filter((index) => index !== spared);
            expect(satisfiable(position, others, conflict.byMineCount)).toBe(true);
          }
        },
      ),
      { seed: 3, numRuns: 300 },
    );
    expect(impossible).toBeGreaterThan(100);
  });

  it('is traced to the wrong number on a large board', () => {
    const { position } = scattered({ width: 200, height: 200, mines: 6000 }, 100, 'large');
    const x = position.rows[150].indexOf('1', 100);
    const rows = position.rows.with(150, [...position.rows[150]].with(x, '0').join(''));
    const { numbers } = conflictOf({ ...position, rows })!;
    expect(numbers).toContainEqual([x, 150]);
    expect(numbers.length).toBeLessThan(6);
  });
});
