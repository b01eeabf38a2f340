import { cellName, fromPair, type CellPair } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/chances';
import type { Estimate, MoveChance } from '@minesweeper/solver';
import { percent } from '../phrases.ts';

/** An interval wider than this is given by its ends, since its middle says little. */
const WIDE = 0.4;
/** A move that gives away less than one point is never called worse. */
const LEAST_COST = 0.01;

export const pointsOf = (chance: number): number => Math.round(100 * Math.abs(chance));
export const nameOf = (cell: CellPair): string => cellName(fromPair(cell));

export function isWide({ interval: [low, high] }: Estimate): boolean {
  return high - low > WIDE;
}

export function isClearlyWorse({ worse, cost }: MoveChance): boolean {
  return worse && cost.value >= LEAST_COST;
}

/** `50%` when it is exact, `41% ±3` when it is not, or `between 0% and 80%`. */
export function chanceText(estimate: Estimate): Message {
  const { value, interval, exact } = estimate;
  const [low, high] = interval;
  if (exact) return percent(value);
  if (isWide(estimate))
    return text.range({ low: Math.floor(100 * low), high: Math.ceil(100 * high) });
  const margin = Math.max(1, pointsOf(Math.max(value - low, high - value)));
  return text.estimated({ percent: pointsOf(value), margin });
}
