import { readFileSync } from 'node:fs';
import { RandomGridGenerator, type Position } from '@minesweeper/core';
import { jsonLines, referenceData } from '@minesweeper/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  allLayouts,
  drawPosition as draw,
  positionOf,
  scattered,
} from '@minesweeper/testing/brute-force';
import { analyse, certainCells, probabilities } from './analyse.ts';

const tiny = fc
  .tuple(
    fc.integer({ min: 2, max: 6 }),
    fc.integer({ min: 2, max: 4 }),
    fc.integer({ min: 1, max: 6 }),
    fc.integer({ min: 15, max: 80 }),
    fc.nat(),
  )
  .map(([width, height, mines, percent, seed]) => {
    return scattered({ width, height, mines: Math.min(mines, width * height - 1) }, percent, seed)
      .position;
  });

function bruteRisks(position: Position) {
  const layouts = allLayouts(position);
  return [...position.rows.join('')].map((glyph, index) =>
    glyph === '*'
      ? layouts.filter((layout) => layout.includes(index)).length / layouts.length
      : NaN,
  );
}

describe('probabilities', () => {
  it('match brute force, and are 0 or 1 exactly where it says so', () => {
    fc.assert(
      fc.property(tiny, (position) => {
        const { exact, risks } = probabilities(position);
        expect(exact).toBe(true);
        const wrong = bruteRisks(position).filter((risk, i) =>
          risk > 0 && risk < 1 ? !(Math.abs(risk - risks[i]) < 1e-12) : !Object.is(risk, risks[i]),
        );
        expect(wrong).toEqual([]);
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  it('claim only true certainties, whatever the budget', () => {
    fc.assert(
      fc.property(tiny, fc.nat(40), (position, budget) => {
        const truth = bruteRisks(position);
        const { risks } = probabilities(position, { budget });
        expect(
          risks.filter((risk, i) => (risk === 0 || risk === 1) && risk !== truth[i]),
        ).toHaveLength(0);
        expect(risks.filter((risk, i) => risk >= 0 !== truth[i] >= 0 || risk > 1)).toHaveLength(0);
      }),
      { seed: 2, numRuns: 400 },
    );
  });

  it('add up to the mine total where the layouts are too many for a double', () => {
    const { position } = scattered({ width: 120, height: 120, mines: 2900 }, 6, 'wide');
    const { exact, risks } = probabilities(position);
    expect(exact).toBe(true);
    expect(risks.reduce((sum, risk) => sum + (risk || 0), 0)).toBeCloseTo(2900, 7);
  });

  // Two 1s share three cells: a block holds one mine there, or two beside them in 5 × 5 ways.
  it.each([0, 1, 400, 899, 900])(
    'are exact when %i of 900 like blocks must hold a second mine',
    (full) => {
      const rows = Array.from({ length: 30 }, () => ['*****', '*1*1*', '*****'])
        .flat()
        .map((row) => row.repeat(30));
      const { exact, risks } = probabilities(draw(900 + full, ...rows));
      expect(exact).toBe(true);
      expect(risks[0]).toBeCloseTo(full / 900 / 5, 12);
      expect(risks[2]).toBeCloseTo((1 - full / 900) / 3, 12);
      expect([risks[0] === 0, risks[2] === 0]).toEqual([full === 0, full === 900]);
    },
  );

  it('treat a flag as a hidden cell', () => {
    expect(probabilities(draw(1, '1F', '**'))).toEqual(probabilities(draw(1, '1*', '**')));
  });

  it.each([60, 1000])('are estimated, with sound proofs, on a lattice %i cells wide', (side) => {
    const spec = {
      width: side,
      height: Math.min(side, 200),
      mines: side * Math.min(side, 200) * 0.25,
    };
    const grid = new RandomGridGenerator(spec, 'lattice').next();
    const position = positionOf(grid, (x, y) => x % 2 === 1 && y % 2 === 1);
    const { exact, safe, mines, best } = analyse(position);
    expect(exact).toBe(false);
    expect(safe.length).toBeGreaterThan(0);
    expect(safe.filter(([x, y]) => grid.isMine(x, y))).toEqual([]);
    expect(mines.filter(([x, y]) => !grid.isMine(x, y))).toEqual([]);
    expect(safe).toContainEqual(best);
  });
});

describe('analyse', () => {
  it('gives rows of probabilities, the certain cells and a safe move', () => {
    expect(analyse(draw(2, '121', '***'))).toEqual({
      exact: true,
      probabilities: [
        [null, null, null],
        [1, 0, 1],
      ],
      safe: [[1, 1]],
      mines: [
        [0, 1],
        [2, 1],
      ],
      best: [1, 1],
    });
  });

  it('uses the mine count', () => {
    expect(certainCells(draw(1, '1**', '***')).safe).toEqual([
      [2, 0],
      [2, 1],
    ]);
    expect(certainCells(draw(3, '1**', '***')).mines).toEqual([
      [2, 0],
      [2, 1],
    ]);
  });

  it('has no move when only mines are left', () => {
    expect(analyse(draw(1, '11', '1*')).best).toBeNull();
  });

  it.each([
    [{ ...draw(1, '1*', '**'), height: 3 }, {}, 'this has 2 rows'],
    [draw(1, '1*', '*'), {}, 'row 2'],
    [draw(1, '9*', '**'), {}, 'row 1'],
    [draw(0, '**', '**'), {}, 'from 1 to 3 mines'],
    [draw(1, '**', '**'), { budget: NaN }, 'budget'],
    [draw(1, '**', '**'), { effort: -1 }, 'effort'],
  ])('refuses %j with %j', (position, options, words) => {
    expect(() => analyse(position, options)).toThrow(words);
  });
});

const reference = referenceData('solver/positions.jsonl');

it.skipIf(!reference)('matches the reference positions to 1e-9', () => {
  type Case = Position & { id: string; impossible?: true; frontier: number[][]; rest: number };
  for (const position of jsonLines<Case>(readFileSync(reference!, 'utf8'))) {
    if (position.impossible) {
      expect(() => analyse(position), position.id).toThrow('impossible');
      continue;
    }
    const expected = [...position.rows.join('')].map((glyph) =>
      glyph === '*' ? position.rest : null,
    );
    for (const [x, y, risk] of position.frontier) expected[y * position.width + x] = risk;
    const analysis = analyse(position);
    const wrong = analysis.probabilities
      .flat()
      .filter((risk, i) => !(Math.abs((risk ?? -1) - (expected[i] ?? -1)) < 1e-9));
    expect([analysis.exact, wrong], position.id).toEqual([true, []]);
  }
});
