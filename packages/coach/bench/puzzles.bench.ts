import { LEVELS, PATTERNS } from '@minesweeper/core';
import { median, report } from '@minesweeper/testing/bench';
import { nextPuzzle, noGuessGrid } from '../src/index.ts';

const PUZZLES = 400;
const WARM_UP = 20;

function cpuMs(job: () => unknown): number {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

// Each puzzle is aimed at a rating, as in training, and takes turns with the deal of a board.
for (const theme of PATTERNS) {
  const deals: number[] = [];
  const puzzles: number[] = [];
  for (let index = -WARM_UP; index < PUZZLES; index++) {
    const seed = `puzzle timing ${index}`;
    const deal = cpuMs(() =>
      noGuessGrid({ spec: LEVELS.expert, seed, index: 0, first: { x: 3, y: 3 } }),
    );
    const puzzle = cpuMs(() =>
      nextPuzzle({ seed, theme, rating: 600 + 100 * (Math.abs(index) % 16) }),
    );
    if (index < 0) continue;
    deals.push(deal);
    puzzles.push(puzzle);
  }
  const slow = puzzles.sort((a, b) => a - b)[Math.ceil(0.99 * PUZZLES) - 1];
  report({
    what: `next "${theme}" puzzle at the 99th percentile, over the median no-guess Expert deal`,
    value: slow / median(deals),
    unit: '×',
    atMost: 100,
    detail: `${slow.toFixed(1)} ms, median ${median(puzzles).toFixed(1)} ms, against ${median(deals).toFixed(2)} ms`,
  });
}
