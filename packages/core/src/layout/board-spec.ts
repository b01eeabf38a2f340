import * as text from '@minesweeper/messages/rules';
import { checkArgument, isObject } from '../arguments.ts';
import { MinesweeperError } from '../errors.ts';
import { MAX_SIDE, MIN_SIDE } from '../limits.ts';
import type { Size } from './cell.ts';

/** A kind of board: its size and how many mines it holds. */
export interface BoardSpec extends Size {
  readonly mines: number;
}

export const LEVELS = {
  small: { width: 8, height: 8, mines: 8 },
  beginner: { width: 9, height: 9, mines: 10 },
  /** The Beginner of the rankings and of the replay programs. */
  'beginner-8x8': { width: 8, height: 8, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, BoardSpec>;
[LEVELS, ...Object.values(LEVELS)].forEach(Object.freeze);

export type LevelName = keyof typeof LEVELS;

export function levelOf({ width, height, mines }: BoardSpec): LevelName | undefined {
  return (Object.keys(LEVELS) as LevelName[]).find((name) => {
    const level = LEVELS[name];
    return level.width === width && level.height === height && level.mines === mines;
  });
}

/** `30x16/99` */
export function specName({ width, height, mines }: BoardSpec): string {
  return `${width}x${height}/${mines}`;
}

/** The spec of anything that knows its size and mine count: a Grid, a view, a record. */
export function specOf({ width, height, mineCount }: Size & { mineCount: number }): BoardSpec {
  return { width, height, mines: mineCount };
}

export function isReasonable(width: number, height: number, mineCount: number): boolean {
  const size = { width, height };
  return isReasonableSize(size, MAX_SIDE) && isReasonableCount(size, mineCount);
}

export function checkSize(size: Size, maxSide: number = MAX_SIDE): void {
  const isSize =
    isObject(size) && typeof size.width === 'number' && typeof size.height === 'number';
  checkArgument(isSize, 'bad-size', 'a size like { width: 9, height: 9 }', size);
  if (isReasonableSize(size, maxSide)) return;
  throw new MinesweeperError(
    'bad-size',
    text.badSize({ width: size.width, height: size.height, min: MIN_SIDE, max: maxSide }),
  );
}

/** Throws the reason why `isReasonable` would say no. */
export function checkSpec(spec: BoardSpec, maxSide: number = MAX_SIDE): void {
  checkSize(spec, maxSide);
  const { width, height, mines } = spec;
  if (isReasonable(width, height, mines)) return;
  checkArgument(typeof mines === 'number', 'bad-mines', 'a number of mines', mines);
  throw new MinesweeperError(
    'bad-mines',
    text.badMineCount({ width, height, most: width * height - 1, mines }),
  );
}

function isReasonableSize({ width, height }: Size, maxSide: number): boolean {
  return isWholeBetween(width, MIN_SIDE, maxSide) && isWholeBetween(height, MIN_SIDE, maxSide);
}

function isReasonableCount({ width, height }: Size, mineCount: number): boolean {
  return isWholeBetween(mineCount, 1, width * height - 1);
}

function isWholeBetween(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
