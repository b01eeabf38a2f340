import { expect, test } from 'vitest';
import * as library from './index.ts';

const grid = library.Grid.fromMines(3, 2, [{ x: 0, y: 0 }]);
const { record } = await new library.Game(grid, library.createBot('best')).play();
const WRONG = [undefined, null, 7.5, true, [1, 2], {}, () => {}];

// Each call has one open argument, and then the library's own values that are wrong there too.
const CALLS: Record<string, [(value: never) => unknown, ...unknown[]]> = {
  bbbv: [library.bbbv, record],
  Board: [(value) => new library.Board(value), record],
  apply: [(value) => new library.Board(grid).apply(value), grid],
  boardAfter: [library.boardAfter, grid],
  cellName: [library.cellName, grid, { x: -1, y: 0 }, 'A1'],
  convert: [(value) => library.convert(value, 'code'), grid, record, { layout: grid }],
  figuresOf: [library.figuresOf, grid],
  fromMines: [(value) => library.Grid.fromMines(3, 2, value), grid, [[0, 0]]],
  Game: [(value) => new library.Game(grid, value), grid, record],
  gridOf: [library.gridOf, grid],
  makeCode: [library.makeCode, grid, record],
  parseCell: [(value) => library.parseCell(value, grid), grid],
  parseLayout: [library.parseLayout, grid],
  parseRecord: [library.parseRecord, grid],
  printBoard: [library.printBoard, record],
  printPosition: [library.printPosition, grid, { width: 2, height: 2, mines: 1, rows: ['*'] }],
  RandomGridGenerator: [(value) => new library.RandomGridGenerator(value, 'seed'), grid],
  restore: [(value) => library.RandomGridGenerator.restore(value), grid],
  readBoard: [library.readBoard, grid],
  readPosition: [library.readPosition, grid],
  readReplay: [library.readReplay, record],
  ReplayPlayer: [(value) => new library.ReplayPlayer(value), grid],
  reviewGame: [library.reviewGame, grid],
};

test.each(Object.keys(CALLS))('%s refuses a wrong argument with a MinesweeperError', (name) => {
  const [call, ...own] = CALLS[name];
  for (const value of [...WRONG, ...own]) {
    expect(() => call(value as never), JSON.stringify(value)).toThrow(library.MinesweeperError);
  }
});
