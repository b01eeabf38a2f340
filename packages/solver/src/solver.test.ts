import { cellOfIndex } from '@minesweeper/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allLayouts, positionOf, scattered } from '@minesweeper/testing/brute-force';
import { probabilities } from './analyse.ts';
import { Solver } from './solver.ts';

describe('a Solver', () => {
  it('that follows a game agrees at each guess with one that starts from the position', () => {
    const spec = { width: 16, height: 12, mines: 42 };
    const solver = new Solver(spec);
    for (let seed = 0; seed < 25; seed++) {
      const { grid } = scattered(spec, 0, seed);
      const seen = new Set<string>();
      solver.reset();
      for (let cell = solver.bestCell(); cell; cell = solver.bestCell()) {
        if (!solver.safeCell()) {
          const { risks } = probabilities(positionOf(grid, (x, y) => seen.has(`${x},${y}`)));
          const differing = solver
            .probabilities()
            .risks.filter((risk, i) => Math.abs(risk - risks[i]) > 1e-12);
          expect([differing.length, risks.includes(0)]).toEqual([0, false]);
          if (grid.isMine(cell.x, cell.y)) break;
        }
        expect(grid.isMine(cell.x, cell.y)).toBe(false);
        seen.add(`${cell.x},${cell.y}`);
        solver.see(cell.x, cell.y, grid.numberAt(cell.x, cell.y));
      }
    }
  });

  it('makes the same moves after other games as when it is new', () => {
    const spec = { width: 8, height: 8, mines: 14 };
    const movesOf = (solver: Solver, seed: number) => {
      const { grid } = scattered(spec, 0, seed);
      const moves = [];
      solver.reset();
      for (let cell = solver.bestCell(); cell; cell = solver.bestCell()) {
        moves.push(cell);
        if (grid.isMine(cell.x, cell.y)) break;
        solver.see(cell.x, cell.y, grid.numberAt(cell.x, cell.y));
      }
      return moves;
    };
    const used = new Solver(spec, { effort: 0.25 });
    for (let seed = 0; seed < 150; seed++)
      expect(movesOf(used, seed)).toEqual(movesOf(new Solver(spec, { effort: 0.25 }), seed));
  });

  it('gives the chance that several cells are all safe, and is left as it was', () => {
    const spec = { width: 5, height: 4, mines: 4 };
    const solver = new Solver(spec);
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(19), { maxLength: 4 }), (seed, indices) => {
        const { position } = scattered(spec, 25, seed);
        const layouts = allLayouts(position);
        const clear = layouts.filter((layout) => !indices.some((index) => layout.includes(index)));
        solver.reset(position.rows);
        const before = solver.probabilities().risks;
        const chance = solver.chanceAllSafe(indices.map((index) => cellOfIndex(index, 5)));
        expect(chance).toBeCloseTo(clear.length / layouts.length, 12);
        expect(
          solver.probabilities().risks.filter((risk, i) => Math.abs(risk - before[i]) > 1e-12),
        ).toHaveLength(0);
      }),
      { seed: 4, numRuns: 150 },
    );
  });

  it('is left with a covered board by rows that it refuses', () => {
    const solver = new Solver({ width: 2, height: 2, mines: 1 });
    for (const row of ['é*', '1', '***', '\u007f*'])
      expect(() => solver.reset(['1*', row])).toThrow('row 2');
    expect([...solver.probabilities().risks]).toEqual([0.25, 0.25, 0.25, 0.25]);
  });

  it('refuses a cell off the board, a bad number, and a number on a proven mine', () => {
    const solver = new Solver({ width: 3, height: 2, mines: 2 });
    expect(() => solver.see(3, 0, 1)).toThrow('not on the board');
    expect(() => solver.see(0, 0, 9)).toThrow('0 to 8');
    solver.reset(['121', '***']);
    solver.probabilities();
    solver.see(0, 1, 0);
    expect(() => solver.safeCell()).toThrow('impossible');
  });
});
