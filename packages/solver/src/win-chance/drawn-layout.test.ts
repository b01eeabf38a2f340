import { seededRandom, type Position } from '@minesweeper/core';
import { allLayouts, drawPosition, scattered } from '@minesweeper/testing/brute-force';
import { describe, expect, it } from 'vitest';
import { Counter } from '../counting/counter.ts';
import { Field } from '../knowledge/field.ts';
import { SAFE, UNKNOWN } from '../knowledge/states.ts';
import { DrawnLayout } from './drawn-layout.ts';

function counted(position: Position) {
  const field = new Field(position);
  const counter = new Counter(field);
  const layout = new DrawnLayout(counter);
  const load = () => field.reset(position.rows) && counter.count(Infinity);
  const cells = Array.from({ length: position.width * position.height }, (_, index) =>
    field.cellAt(index % position.width, Math.floor(index / position.width)),
  );
  load();
  const mines = () => cells.flatMap((cell, index) => (layout.mines[cell] ? index : []));
  return { field, counter, layout, load, cells, mines };
}

/** Pearson's test, as standard deviations from what uniform draws give. */
function unevenness(layouts: number[][], draw: () => number[]): number {
  const each = 40;
  const seen = new Map(layouts.map((layout) => [String(layout), 0]));
  for (let i = 0; i < each * layouts.length; i++) {
    const key = String(draw());
    if (!seen.has(key)) throw new Error(`The layout ${key} does not fit.`);
    seen.set(key, seen.get(key)! + 1);
  }
  const chiSquare = [...seen.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  return Math.abs(chiSquare - (layouts.length - 1)) / Math.sqrt(2 * layouts.length);
}

const positions = [
  drawPosition(4, '*1*1*', '*****', '*****', '****2'),
  drawPosition(4, '*1***1*', '*******', '**2**1*'),
  drawPosition(5, '*2*2*2*', '*******'),
  drawPosition(2, '****', '****', '****'),
];

describe('a drawn layout', () => {
  it.each(positions)('is any that fits $rows, equally often', (position) => {
    const { layout, mines } = counted(position);
    const random = seededRandom('uniform');
    expect(unevenness(allLayouts(position), () => (layout.draw(random), mines()))).toBeLessThan(
      3.5,
    );
  });

  it.each(positions)('is still uniform on $rows once a mine is drawn away from A1', (position) => {
    const { field, counter, layout, load, cells, mines } = counted(position);
    const random = seededRandom('again');
    const drawAway = () => {
      load();
      do layout.draw(random);
      while (layout.mines[cells[0]] === 0);
      field.decide(cells[0], SAFE);
      field.settle();
      counter.count(Infinity);
      layout.redraw(random);
      return mines();
    };
    const clear = allLayouts(position).filter((each) => !each.includes(0));
    expect(unevenness(clear, drawAway)).toBeLessThan(3.5);
  });

  it('has a mine in each cell as often as its risk says, where the count overflows a double', () => {
    const { position } = scattered({ width: 60, height: 60, mines: 720 }, 4, 'large');
    const { field, counter, layout, cells, mines } = counted(position);
    expect(counter.logLayouts).toBeGreaterThan(Math.log(Number.MAX_VALUE));
    const draws = 200;
    const random = seededRandom('large');
    const hits = cells.map(() => 0);
    for (let i = 0; i < draws; i++) {
      layout.draw(random);
      expect(mines()).toHaveLength(720);
      for (const index of mines()) hits[index]++;
    }
    const squares = cells.flatMap((cell, index) => {
      const risk = counter.riskAt(cell);
      const isDoubtful = field.state[cell] === UNKNOWN && risk > 0 && risk < 1;
      return isDoubtful ? (hits[index] - draws * risk) ** 2 / (draws * risk * (1 - risk)) : [];
    });
    expect(squares.reduce((a, b) => a + b) / squares.length).toBeCloseTo(1, 0.7);
  });
});
