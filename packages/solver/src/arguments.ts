// The library is called from plain JavaScript too, where nothing has checked the arguments' types.
import {
  checkArgument,
  isObject,
  MinesweeperError,
  type Cell,
  type Position,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/solver';

const MAX_EFFORT = 1000;

export function checkEffort(effort: number): number {
  checkArgument(typeof effort === 'number', 'bad-option', 'a number as the effort', effort);
  if (effort >= 0 && effort <= MAX_EFFORT) return effort;
  throw new MinesweeperError('bad-option', text.badEffort({ most: MAX_EFFORT, effort }));
}

export function checkBudget(budget: number): void {
  const isSteps = typeof budget === 'number' && budget >= 0;
  checkArgument(isSteps, 'bad-option', 'a number of steps as the budget', budget);
}

/** A number is as good a seed as its digits are. */
export function checkSeed(seed: string): void {
  const isSeed = typeof seed === 'string' || typeof seed === 'number';
  checkArgument(isSeed, 'bad-option', 'some text or a number as the seed', seed);
}

function isListOf(list: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(list) && list.findIndex((item) => !isItem(item)) < 0;
}

export function checkRows(rows: readonly string[]): void {
  const isText = isListOf(rows, (row) => typeof row === 'string');
  checkArgument(isText, 'bad-position', 'a list of strings as the rows', rows);
}

/** Reading the rows checks the rest, and a second pass over them would slow every question. */
export function checkHasRows(position: Position): void {
  const expected = 'a position like { width, height, mines, rows }';
  checkArgument(Array.isArray(position?.rows), 'bad-position', expected, position);
}

/** Whether each lies on the board is for its user to check. */
export function checkCells(cells: readonly Cell[]): void {
  checkArgument(isListOf(cells, isObject), 'bad-cell', 'a list of cells like { x, y }', cells);
}

export function checkMoves(moves: readonly (readonly Cell[])[]): void {
  const isMove = (move: unknown): boolean =>
    isListOf(move, isObject) && (move as Cell[]).length <= 8;
  const expected = 'a list of moves, each a list of up to 8 cells like { x, y }';
  checkArgument(isListOf(moves, isMove), 'bad-option', expected, moves);
}
