// The library is called from plain JavaScript too, where nothing has checked the arguments' types.
import { MinesweeperError, type BoardSpec, type Position } from '@minesweeper/core';
import * as text from '@minesweeper/messages/solver';

const MAX_EFFORT = 1000;

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A wrong argument as an error message shows it. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return '[…]';
  return isObject(value) || typeof value === 'function' ? '{…}' : String(value);
}

export function checkOptions(options: object): void {
  if (isObject(options)) return;
  throw new MinesweeperError('bad-option', text.badOptions({ value: shown(options) }));
}

export function checkEffort(effort: number): number {
  if (typeof effort === 'number' && effort >= 0 && effort <= MAX_EFFORT) return effort;
  const values = { most: MAX_EFFORT, value: shown(effort) };
  throw new MinesweeperError('bad-option', text.badEffort(values));
}

export function checkBudget(budget: number): void {
  if (typeof budget === 'number' && budget >= 0) return;
  throw new MinesweeperError('bad-option', text.badBudget({ value: shown(budget) }));
}

export function checkCandidates(count: number): void {
  if (Number.isInteger(count) && count >= 1) return;
  throw new MinesweeperError('bad-option', text.badCandidates({ value: shown(count) }));
}

/** A number is as good a seed as its digits are. */
export function checkSeed(seed: string): void {
  if (typeof seed === 'string' || typeof seed === 'number') return;
  throw new MinesweeperError('bad-option', text.badSeed({ value: shown(seed) }));
}

export function checkIsSpec(spec: BoardSpec): void {
  if (!isObject(spec)) throw new MinesweeperError('bad-size', text.badSpec({ value: shown(spec) }));
}

export function checkRows(rows: readonly string[]): void {
  if (Array.isArray(rows) && Array.from(rows).every((row) => typeof row === 'string')) return;
  throw new MinesweeperError('bad-position', text.rowsNotText());
}

export function checkPosition(position: Position): void {
  if (!isObject(position) || position.rows === undefined)
    throw new MinesweeperError('bad-position', text.notAPosition());
  checkRows(position.rows);
}

/** That it is a list of objects. Whether each lies on the board is for its user to check. */
export function checkCells(cells: readonly object[]): void {
  if (Array.isArray(cells) && Array.from(cells).every(isObject)) return;
  throw new MinesweeperError('bad-cell', text.notCells());
}

export function checkMoves(moves: readonly (readonly object[])[]): void {
  const isMove = (move: unknown): boolean => Array.isArray(move) && move.length <= 8;
  if (!Array.isArray(moves) || !Array.from(moves).every(isMove))
    throw new MinesweeperError('bad-option', text.notMoves());
  moves.forEach(checkCells);
}
