import type { Position } from '@minesweeper/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  allLayouts,
  around,
  drawPosition,
  outcomesOf,
  scattered,
} from '@minesweeper/testing/brute-force';
import { analyse } from '../analyse.ts';
import { Counter } from '../counting/counter.ts';
import { Field } from '../knowledge/field.ts';
import { UNKNOWN } from '../knowledge/states.ts';
import { winChance } from '../win-chance/win-chance.ts';
import { likelySwaps } from './fifty-fifty.ts';
import { DEAD, outlookOf } from './outlook.ts';

function counted(position: Position) {
  const field = new Field(position);
  const counter = new Counter(field);
  field.reset(position.rows);
  counter.count(Infinity);
  return {
    field,
    counter,
    indexOf: (cell: number) => field.yOf(cell) * position.width + field.xOf(cell),
  };
}

/** These rows at the top left of a covered Expert board. */
function inExpert(...corner: string[]): Position {
  return drawPosition(
    99,
    ...Array.from({ length: 16 }, (_, y) => (corner[y] ?? '').padEnd(30, '*')),
  );
}

const positions = fc
  .nat()
  .map((seed) => scattered({ width: 5, height: 4, mines: 6 }, 50, seed).position);

describe('a guess', () => {
  it('is a certain 50/50 at once, though far safer cells are left', () => {
    // Mines wall in A1 and B1.
    const position = inExpert('***', '14*', '25*');
    const { best, probabilities, safe } = analyse(position);
    expect([safe, probabilities[0][0], probabilities[8][8]! < 0.25]).toEqual([[], 0.5, true]);
    expect(probabilities[best![1]][best![0]]).toBe(0.5);
  });

  it('runs a little more risk for a number that is likelier to help', () => {
    const position = inExpert('2*2');
    const { best, probabilities } = analyse(position);
    const [x, y] = analyse(position, { effort: 0 }).best!;
    expect(best).toEqual([29, 0]);
    expect(probabilities[0][29]).toBeGreaterThan(probabilities[y][x]!);
  });

  it('leaves a safer cell in a small area for later, and so wins more', () => {
    // The bottom left corner is walled off from the larger area on the right.
    const position = drawPosition(
      13,
      '0000112**',
      '11002*4**',
      '*1002****',
      '221123***',
      '**1**4***',
      '*212*****',
    );
    // This effort is too low to search the endgame.
    const [x, y] = analyse(position, { effort: 0.001 }).best!;
    const { moves, exact } = winChance(position, { moves: [[{ x, y }], [{ x: 0, y: 4 }]] });
    const [chosen, safest] = [`${x},${y}`, '0,4'].map((name) =>
      moves.find(({ cells }) => String(cells) === name)!,
    );
    expect(exact).toBe(true);
    expect(chosen.risk).toBeGreaterThan(safest.risk);
    expect(chosen.value).toBeGreaterThan(safest.value + 0.1);
  });

  it.each([0, 50, 5000])('is a cell that may be safe, on a budget of %i steps', (budget) => {
    const { best, probabilities } = analyse(inExpert('1*2*2', '*****', '2***3'), { budget });
    expect(probabilities[best![1]][best![0]]).toBeLessThan(0.3);
  });
});

describe('a cell called dead', () => {
  it('shows one number in all layouts', () => {
    let dead = 0;
    fc.assert(
      fc.property(positions, (position) => {
        const { field, counter, indexOf } = counted(position);
        const cells = field
          .cellsThatAre(UNKNOWN)
          .filter((cell) => outlookOf(counter, cell) === DEAD);
        const layouts = cells.length > 0 ? allLayouts(position) : [];
        for (const cell of cells)
          expect(outcomesOf(position, layouts, indexOf(cell)).length).toBeLessThan(2);
        dead += cells.length;
      }),
      { seed: 6, numRuns: 150 },
    );
    expect(dead).toBeGreaterThan(30);
  });
});

describe('a swap', () => {
  it('changes no number outside it, in any layout that has it', () => {
    const sizes = new Set<number>();
    fc.assert(
      fc.property(positions, (position) => {
        const { counter, indexOf } = counted(position);
        const swaps = likelySwaps(counter);
        const layouts = swaps.length > 0 ? allLayouts(position) : [];
        for (const swap of swaps) {
          const [mines, clear, walls] = [swap.mines, swap.clear, swap.walls].map((cells) =>
            cells.map(indexOf),
          );
          const touched = (cells: number[], index: number) =>
            around(position, index).filter((cell) => cells.includes(cell)).length;
          for (const layout of layouts) {
            if (
              ![...mines, ...walls].every((cell) => layout.includes(cell)) ||
              clear.some((cell) => layout.includes(cell))
            )
              continue;
            const outside = [...Array(20).keys()].filter(
              (index) => !layout.includes(index) && !clear.includes(index),
            );
            expect(
              outside.filter((index) => touched(mines, index) !== touched(clear, index)),
            ).toEqual([]);
            sizes.add(mines.length + clear.length);
          }
        }
      }),
      { seed: 7, numRuns: 200 },
    );
    expect([...sizes]).toEqual(expect.arrayContaining([2, 4]));
  });
});
