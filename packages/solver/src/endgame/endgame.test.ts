import type { Position } from '@minesweeper/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  allLayouts,
  drawPosition,
  mostWins,
  outcomesOf,
  scattered,
} from '@minesweeper/testing/brute-force';
import { Solver } from '../solver.ts';

/** In how many of the layouts the solver wins, by following its move into every outcome. */
function winsOf(solver: Solver, position: Position, layouts: number[][], first?: number): number {
  if (layouts.length === 1) return 1;
  solver.reset(position.rows);
  const { x, y } = first === undefined ? solver.bestCell()! : { x: first, y: 0 };
  return outcomesOf(position, layouts, y * position.width + x).reduce(
    (sum, next) => sum + winsOf(solver, next.position, next.layouts),
    0,
  );
}

describe('the endgame', () => {
  it('is played as well as by trying every cell at every turn', () => {
    const specs = fc.constantFrom(
      { width: 4, height: 3, mines: 3 },
      { width: 6, height: 2, mines: 4 },
      { width: 4, height: 4, mines: 6 },
    );
    let improvable = 0;
    fc.assert(
      fc.property(specs, fc.nat(), (spec, seed) => {
        const { position } = scattered(spec, spec.mines > 4 ? 50 : 25, seed);
        const layouts = allLayouts(position);
        fc.pre(layouts.length < 120);
        const most = mostWins(position, layouts);
        expect(winsOf(new Solver(spec), position, layouts)).toBe(most);
        if (winsOf(new Solver(spec, { effort: 0 }), position, layouts) < most) improvable++;
      }),
      { seed: 5, numRuns: 60 },
    );
    expect(improvable).toBeGreaterThan(5);
  });

  it('takes a 50/50 chain from the side whose numbers say more', () => {
    const position = drawPosition(4, '1**10', '***10', '**210', '***10', '***10');
    const layouts = allLayouts(position);
    expect(winsOf(new Solver(position), position, layouts)).toBe(mostWins(position, layouts));
  });

  it.each([
    { side: 3, mines: 2, effort: 1, wins: 23, of: 28 },
    { side: 4, mines: 3, effort: 1, wins: 400, of: 455 },
    { side: 4, mines: 4, effort: 1, wins: 949, of: 1365 },
    { side: 5, mines: 3, effort: 1, wins: 1798, of: 2024 },
    { side: 5, mines: 4, effort: 10, wins: 8236, of: 10626 },
  ])(
    'wins the most possible from a corner of side $side with $mines mines',
    ({ side, mines, effort, wins, of }) => {
      const position = drawPosition(mines, ...Array(side).fill('*'.repeat(side)));
      const layouts = allLayouts(position).filter((layout) => !layout.includes(0));
      expect([
        winsOf(new Solver(position, { effort }), position, layouts, 0),
        layouts.length,
      ]).toEqual([wins, of]);
    },
  );
});
