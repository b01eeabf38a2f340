import {
  checkArgument,
  LEVELS,
  MinesweeperError,
  seededRandom,
  type Cell,
  type Grid,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/hint';
import { noGuessGrid } from './no-guess-grid.ts';

const DATE = /^(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;

/** How far from the edges the start stays, so that the first opening is a generous one. */
const START_MARGIN = 2;

/** The no-guess Intermediate of a UTC date (`2027-01-31`). It is the same in every release. */
export function dailyBoard(date: string): { grid: Grid; start: Cell } {
  checkArgument(typeof date === 'string', 'bad-option', 'a date like 2027-01-31', date);
  if (!isDate(date)) {
    throw new MinesweeperError('bad-option', text.notADate({ date }));
  }
  const spec = LEVELS.intermediate;
  const seed = `daily:${date}`;
  const random = seededRandom(seed);
  const place = (side: number): number => START_MARGIN + random(side - 2 * START_MARGIN);
  const start = { x: place(spec.width), y: place(spec.height) };
  return { grid: noGuessGrid({ spec, seed, index: 0, first: start }).grid, start };
}

function isDate(text: string): boolean {
  const [, year, month, day] = DATE.exec(text)?.map(Number) ?? [];
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return day <= (month === 2 ? 28 + Number(isLeap) : [4, 6, 9, 11].includes(month) ? 30 : 31);
}
