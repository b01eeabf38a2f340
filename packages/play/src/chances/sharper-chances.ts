import { describeWinChance, type PositionChances } from '@minesweeper/coach';
import type { Position } from '@minesweeper/core';
import { sharpenWinChance, type WinChance } from '@minesweeper/solver';

export interface SharpeningChances extends PositionChances {
  /** False while asking again would give a sharper answer. */
  readonly done: boolean;
}

/** About four seconds in all. */
const STEPS = 32_000_000;

// Each answer takes a moment, so that the worker is soon free for other questions.
let underWay:
  { readonly key: string; readonly estimates: Iterator<WinChance, WinChance> } | undefined;

/** The win chance of a position. Asked again about the same one, it goes on from where it was. */
export function sharperChances(position: Position): SharpeningChances {
  const key = JSON.stringify(position);
  const estimates =
    underWay?.key === key ? underWay.estimates : sharpenWinChance(position, { budget: STEPS });
  underWay = undefined;
  const { done = false, value } = estimates.next();
  if (!done) underWay = { key, estimates };
  return { ...describeWinChance(value), done };
}
