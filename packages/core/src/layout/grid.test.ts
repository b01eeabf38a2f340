import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Grid, isReasonable } from '../index.ts';

describe('Grid', () => {
  it('counts neighbours as a scan of the mine list does, and gives the list back', () => {
    const layouts = fc
      .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 }))
      .chain(([width, height]) =>
        fc
          .uniqueArray(fc.nat(width * height - 1), { minLength: 1, maxLength: width * height - 1 })
          .map((picks) => ({
            width,
            height,
            mines: picks.map((i) => ({ x: i % width, y: Math.floor(i / width) })),
          })),
      );
    fc.assert(
      fc.property(layouts, ({ width, height, mines }) => {
        const grid = Grid.fromMines(width, height, mines);
        for (let y = 0; y < height; y++) {
          for (let x = 0; x < width; x++) {
            const distances = mines.map((mine) =>
              Math.max(Math.abs(mine.x - x), Math.abs(mine.y - y)),
            );
            expect(grid.isMine(x, y)).toBe(distances.includes(0));
            expect(grid.numberAt(x, y)).toBe(distances.filter((d) => d === 1).length);
          }
        }
        expect(grid.mines()).toEqual(mines.toSorted((a, b) => a.y - b.y || a.x - b.x));
      }),
      { seed: 1 },
    );
  });

  const corner = { x: 0, y: 0 };
  it.each([
    ['a side of 1', 1, 5, [corner], /from 2 to 1000/],
    ['a side past the limit', 1001, 5, [corner], /from 2 to 1000/],
    ['a fractional side', 4.5, 5, [corner], /whole number/],
    ['no mines', 3, 3, [], /from 1 to 8 mines, not 0/],
    ['a mine off the right edge', 3, 3, [{ x: 3, y: 0 }], /\(3, 0\) is not on the board/],
    ['a negative mine', 3, 3, [{ x: 1, y: -1 }], /not on the board/],
    ['a fractional mine', 3, 3, [{ x: 0.5, y: 0 }], /whole number/],
    ['a mine that is no cell', 3, 3, [null as never], /not on the board/],
    ['a repeated mine', 3, 3, [corner, corner], /A1 is listed twice/],
    ['only mines', 2, 2, [corner, { x: 1, y: 0 }, { x: 0, y: 1 }, { x: 1, y: 1 }], /1 to 3 mines/],
  ])('refuses %s', (_, width, height, mines, message) => {
    expect(() => Grid.fromMines(width, height, mines)).toThrow(message);
  });

  it('cannot be changed through its input, its output or its fields', () => {
    const mines = [{ x: 0, y: 0 }];
    const grid = Grid.fromMines(3, 3, mines);
    mines[0].x = 2;
    grid.mines().pop();
    expect(() => Object.assign(grid, { width: 9 })).toThrow(TypeError);
    expect(grid.mines()).toEqual([corner]);
  });
});

it.each([
  [2, 2, 1, true],
  [2, 2, 3, true],
  [1000, 1000, 999_999, true],
  [2, 2, 4, false],
  [8, 8, 0, false],
  [1, 8, 1, false],
  [8, 1001, 1, false],
  [8, 8, 1.5, false],
  [NaN, 8, 1, false],
])('isReasonable(%d, %d, %d) is %s', (width, height, mines, expected) => {
  expect(isReasonable(width, height, mines)).toBe(expected);
});
