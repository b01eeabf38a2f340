import type { Cell, Setup } from '@minesweeper/core';

/** A corner is the likeliest 0. When a 0 is promised, a place further in opens more. */
export function firstCell({ width, height, mineCount, rules }: Setup): Cell {
  if (rules.firstMove !== 'opening') return { x: 0, y: 0 };
  const inset = mineCount > 0.18 * width * height ? 3 : 2;
  return { x: Math.min(inset, (width - 1) >> 1), y: Math.min(inset, (height - 1) >> 1) };
}
