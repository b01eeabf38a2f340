// How far repair moves boards from the uniform ones that rejection gives, where both can be had.
// Give a number of boards, and mine counts, for a closer look: `coach-bias.bench.ts 1000 99 130`.
import { bbbv, type Grid } from '@minesweeper/core';
import { report } from '@minesweeper/testing/bench';
import { searchGrid, type GradedGrid } from '../src/no-guess/no-guess-grid.ts';

const [boards = 500, ...mineCounts] = process.argv.slice(2).map(Number);
const [width, height] = [30, 16];

function perMine(grid: Grid, value: (x: number, y: number) => number | boolean): number {
  return grid.mines().reduce((sum, { x, y }) => sum + Number(value(x, y)), 0) / grid.mineCount;
}

const MEASURES: Record<string, (found: GradedGrid) => number> = {
  'mines next to a mine': ({ grid }) => perMine(grid, (x, y) => grid.numberAt(x, y)),
  'share of mines on the edge': ({ grid }) =>
    perMine(grid, (x, y) => x % (width - 1) === 0 || y % (height - 1) === 0),
  'share of mines in the far half': ({ grid }) => perMine(grid, (x) => x >= width / 2),
  '3BV': ({ grid }) => bbbv(grid),
  'share of hard boards': ({ grade }) => Number(grade === 'hard'),
};

function meanOf(values: readonly number[]): { mean: number; text: string } {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance =
    values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return {
    mean,
    text: `${mean.toPrecision(4)} ±${(1.96 * Math.sqrt(variance / values.length)).toPrecision(2)}`,
  };
}

for (const mines of mineCounts.length > 0 ? mineCounts : [99, 115]) {
  const sample = (deals: number): GradedGrid[] =>
    Array.from({ length: boards }, (_, index) =>
      searchGrid(
        { spec: { width, height, mines }, seed: `bias ${deals}`, index, first: { x: 3, y: 3 } },
        deals,
      ),
    );
  const [repaired, uniform] = [sample(0), sample(Infinity)];
  console.log(`Repair against rejection, ${boards} boards each of ${width}x${height}/${mines}`);
  for (const [what, measure] of Object.entries(MEASURES)) {
    const [ours, base] = [repaired, uniform].map((found) => meanOf(found.map(measure)));
    report({
      what,
      value: ours.mean / base.mean,
      unit: '×',
      detail: `${ours.text} against ${base.text}`,
    });
  }
}
