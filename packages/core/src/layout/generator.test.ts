import { describe, expect, it } from 'vitest';
import { cellName, cellsToKeepClear, RandomGridGenerator, type Grid } from '../index.ts';

const small = { width: 8, height: 8, mines: 8 };
const names = (grid: Grid) => grid.mines().map(cellName).join(' ');

/** How many standard deviations the chi-square statistic lies from that of a fair draw. */
function surprise(draws: string[], kinds: number) {
  const counts = new Map<string, number>();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = draws.length / kinds;
  const chiSquare = [...counts.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  return Math.abs(chiSquare - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}

describe('RandomGridGenerator', () => {
  // People keep seeds. If this test fails, mend the code: these values may never change.
  it('gives what it has always given for a seed', () => {
    const generator = new RandomGridGenerator(small, 'golden');
    expect(names(generator.next())).toMatchInlineSnapshot(`"C2 C3 E3 G3 C4 A5 B5 A8"`);
    expect(names(generator.next([{ x: 0, y: 0 }]))).toMatchInlineSnapshot(
      `"C1 F1 D2 C3 H3 G4 G5 E8"`,
    );
    expect(
      names(generator.next(cellsToKeepClear(small, 'opening', { x: 3, y: 3 }))),
    ).toMatchInlineSnapshot(`"C1 B2 G3 A4 D7 G7 H7 D8"`);
    expect(names(new RandomGridGenerator(small, 42).next())).toMatchInlineSnapshot(
      `"C1 F1 F4 C5 C6 E6 F7 A8"`,
    );
    expect(
      names(new RandomGridGenerator({ width: 1000, height: 1000, mines: 3 }, '扫雷💣').next()),
    ).toMatchInlineSnapshot(`"UD315 AJN760 XD771"`);
  });

  it('draws every layout equally often, along one seed and across seeds', () => {
    const spec = { width: 3, height: 3, mines: 3 };
    const generator = new RandomGridGenerator(spec, 'fair');
    const along = Array.from({ length: 20_000 }, () => names(generator.next()));
    const across = along.map((_, seed) => names(new RandomGridGenerator(spec, seed).next()));
    expect(surprise(along, 84)).toBeLessThan(3.5);
    expect(surprise(across, 84)).toBeLessThan(3.5);
  });

  it.each([
    ['safe', 455],
    ['opening', 35],
  ] as const)('stays uniform when the first move is %s', (rule, layouts) => {
    const spec = { width: 4, height: 4, mines: 3 };
    const keepClear = cellsToKeepClear(spec, rule, { x: 1, y: 1 });
    const generator = new RandomGridGenerator(spec, rule);
    const grids = Array.from({ length: 20_000 }, () => generator.next(keepClear));
    expect(grids.some((grid) => keepClear.some(({ x, y }) => grid.isMine(x, y)))).toBe(false);
    expect(surprise(grids.map(names), layouts)).toBeLessThan(3.5);
  });

  it('gives grid i whatever was kept clear before it', () => {
    const [a, b] = [0, 1].map(() => new RandomGridGenerator(small, 's'));
    a.next();
    b.next([{ x: 5, y: 5 }]);
    expect(names(a.next())).toBe(names(b.next()));
  });

  it.each(['plain', '', 'a:1:b\n2'])('carries on from saved text with the seed %j', (seed) => {
    const generator = new RandomGridGenerator(small, seed);
    generator.next();
    const restored = RandomGridGenerator.restore(generator.save());
    expect([names(restored.next()), names(restored.next())]).toEqual([
      names(generator.next()),
      names(generator.next()),
    ]);
  });

  it('fills all but one cell, and refuses at once what cannot fit', () => {
    const generator = new RandomGridGenerator({ ...small, mines: 63 }, 1);
    expect(generator.next([{ x: 2, y: 2 }]).isMine(2, 2)).toBe(false);
    expect(() => generator.next(cellsToKeepClear(small, 'opening', { x: 0, y: 0 }))).toThrow(
      /63 mines do not fit/,
    );
    expect(() => new RandomGridGenerator({ ...small, mines: 64 }, 1)).toThrow(/1 to 63 mines/);
    expect(() => RandomGridGenerator.restore('nonsense')).toThrow(/save\(\)/);
  });
});
