import { cellOfIndex, LEVELS, type Position } from '@minesweeper/core';
import {
  allLayouts,
  drawPosition,
  mostWins,
  outcomesOf,
  scattered,
} from '@minesweeper/testing/brute-force';
import { describe, expect, it } from 'vitest';
import { Solver } from '../solver.ts';
import { PlayOuts } from './play-outs.ts';
import { rankByPlayOuts } from './ranking.ts';
import { sharpenWinChance, winChance } from './win-chance.ts';

const covered = (width: number, height: number, mines: number) =>
  drawPosition(mines, ...Array(height).fill('*'.repeat(width)));

function inExpert(...corner: string[]): Position {
  const rows = Array.from({ length: 16 }, (_, y) => (corner[y] ?? '').padEnd(30, '*'));
  return drawPosition(99, ...rows);
}

function winsOpening(
  position: Position,
  layouts: number[][],
  [first, ...others]: number[],
): number {
  if (first === undefined) return mostWins(position, layouts);
  return outcomesOf(position, layouts, first).reduce(
    (sum, next) => sum + winsOpening(next.position, next.layouts, others),
    0,
  );
}

describe('an exact win chance', () => {
  it.each([
    { side: 3, mines: 2, x: 0, wins: 23, of: 28 },
    { side: 3, mines: 2, x: 1, wins: 24, of: 28 },
    { side: 4, mines: 3, x: 0, wins: 400, of: 455 },
    { side: 4, mines: 4, x: 0, wins: 949, of: 1365 },
    { side: 4, mines: 4, x: 1, wins: 961, of: 1365 },
    { side: 5, mines: 3, x: 0, wins: 1798, of: 2024 },
  ])('is the known optimum for side $side, $mines mines and a start at ($x, 0)', (known) => {
    const { side, mines, x, wins, of } = known;
    const options = { moves: [[{ x, y: 0 }]], candidates: 1, budget: 1e8 };
    const { moves, exact } = winChance(covered(side, side, mines), options);
    const move = moves.find(({ cells }) => String(cells) === `${x},0`)!;
    expect(exact).toBe(true);
    expect(move.value / (1 - move.risk)).toBeCloseTo(wins / of, 10);
  });

  it('agrees with brute force on every cell and on pairs, with or without safe cells', () => {
    const kinds = new Set<boolean>();
    for (let seed = 0; seed < 40; seed++) {
      const { position } = scattered({ width: 4, height: 3, mines: 4 }, 35, seed);
      const layouts = allLayouts(position);
      if (layouts.length > 70) continue;
      const hidden = [...position.rows.join('')].flatMap((glyph, i) => (glyph === '*' ? i : []));
      const asked = [...hidden.map((index) => [index]), hidden.slice(0, 2), hidden.slice(-2)];
      const found = winChance(position, {
        moves: asked.map((move) => move.map((index) => cellOfIndex(index, 4))),
      });
      expect(found.exact).toBe(true);
      expect(found.value).toBeCloseTo(mostWins(position, layouts) / layouts.length, 10);
      for (const { cells, value, cost, worse } of found.moves) {
        const indices = cells.map(([x, y]) => 4 * y + x);
        expect(value).toBeCloseTo(winsOpening(position, layouts, indices) / layouts.length, 10);
        expect([cost.value, worse]).toEqual([found.value - value, value < found.value]);
      }
      kinds.add(found.moves[0]?.risk === 0);
    }
    expect(kinds.size).toBe(2);
  });

  it('is 1 on a cleared board', () => {
    expect(winChance(drawPosition(1, '*1', '11'))).toMatchObject({ value: 1, exact: true });
  });
});

describe('play-outs', () => {
  // With no effort the player opens the safest cell, so that no search ends a play-out early.
  const position = drawPosition(5, '1****', '*****', '****2');
  const layouts = allLayouts(position);
  const solver = new Solver(position, { effort: 0 });
  function wins(from: Position, fitting: number[][], index?: number): number {
    if (fitting.length === 1) return 1;
    solver.reset(from.rows);
    const { x, y } = index === undefined ? solver.safestCell()! : cellOfIndex(index, 5);
    return outcomesOf(from, fitting, 5 * y + x).reduce(
      (sum, next) => sum + wins(next.position, next.layouts),
      0,
    );
  }
  const playOuts = new PlayOuts(position, 0);
  const play = (x: number, seed: string) =>
    playOuts.play(position.rows, [playOuts.field.cellAt(x, 0)], seed, Infinity);

  it('average to the share of all layouts that their player wins', () => {
    const count = 20_000;
    let sum = 0;
    for (let i = 0; i < count; i++) sum += play(2, `mean ${i}`).chance;
    expect(Math.abs(sum / count - wins(position, layouts, 2) / layouts.length)).toBeLessThan(0.004);
  });

  it('come out the same whatever was played before them', () => {
    const spec = { width: 6, height: 4, mines: 8 };
    const { rows } = covered(6, 4, 8);
    const used = new PlayOuts(spec, 0.01);
    const results = (player: () => PlayOuts) =>
      Array.from({ length: 1500 }, (_, i) => player().play(rows, [], `history ${i}`, 1e6));
    const fresh = results(() => new PlayOuts(spec, 0.01));
    expect(results(() => used)).toEqual(
      fresh.map(({ chance, finished }) => ({ chance: expect.closeTo(chance, 9), finished })),
    );
  });

  it('give intervals that hold that share 19 times in 20, and call no equal move worse', () => {
    const truth = wins(position, layouts, 2) / layouts.length;
    solver.reset(position.rows);
    const move = { cells: [], risk: 1 - solver.chanceAllSafe([{ x: 2, y: 0 }]) };
    let [held, blamed] = [0, 0];
    for (let run = 0; run < 200; run++) {
      const [first, second] = ['a', 'b'].map((side) =>
        Array.from({ length: 25 }, (_, i) => play(2, `${side} ${run} ${i}`)),
      );
      const [low, high] = rankByPlayOuts([move], [first]).interval;
      if (low <= truth && truth <= high) held++;
      if (rankByPlayOuts([move, move], [first, second]).moves[1].worse) blamed++;
    }
    expect(held).toBeGreaterThanOrEqual(187);
    expect(blamed).toBeLessThanOrEqual(2);
  });
});

describe('an estimated win chance', () => {
  const position = inExpert('1');

  it('is fixed by its seed, and narrows as it goes', () => {
    const options = { budget: 2_500_000, candidates: 2 };
    const steps = [...sharpenWinChance(position, options)];
    const last = winChance(position, options);
    const width = ({ interval }: typeof last) => interval[1] - interval[0];
    expect(width(last)).toBeLessThan(width(steps[0]));
    expect(winChance(position, { ...options, budget: 1e5 })).toEqual(
      winChance(position, { ...options, budget: 1e5 }),
    );
    expect(winChance(position, { budget: 1e5, seed: 'a' }).value).not.toBe(
      winChance(position, { budget: 1e5, seed: 'b' }).value,
    );
  });

  it('ranks a reckless guess last, and calls it worse', () => {
    const options = { budget: 3e6, candidates: 1, moves: [[{ x: 1, y: 0 }]] };
    const { moves, exact } = winChance(inExpert('2'), options);
    expect(exact).toBe(false);
    expect(moves.map(({ worse }) => worse)).toEqual([false, true]);
    expect(moves[1].cells).toEqual([[1, 0]]);
    expect(moves[1].risk).toBeCloseTo(2 / 3);
  });

  it('is near the known win rate of Beginner', () => {
    const options = { budget: 2e6, candidates: 1, moves: [[{ x: 0, y: 0 }]] };
    const { moves } = winChance(covered(9, 9, LEVELS.beginner.mines), options);
    const { interval, risk } = moves.find(({ cells }) => String(cells) === '0,0')!;
    const [low, high] = interval.map((end) => end / (1 - risk));
    expect([low < 0.917, high > 0.917, high - low < 0.05]).toEqual([true, true, true]);
  });

  it.each([
    ['too hard to count', scattered({ width: 80, height: 80, mines: 1900 }, 35, 1).position],
    ['too large to play out', covered(400, 400, 20_000)],
  ])('is a wide interval for a position %s', (_, hard) => {
    const { interval, exact } = winChance(hard, { budget: 500_000 });
    expect([exact, interval[0], interval[1] > 0.5]).toEqual([false, 0, true]);
  });
});
