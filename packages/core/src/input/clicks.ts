import type { Action } from '../game/command.ts';

/** Opens, flags and chords, wasted ones included, under the names that speed players use. */
export interface Clicks {
  readonly left: number;
  readonly right: number;
  readonly double: number;
}

export const NO_CLICKS: Clicks = { left: 0, right: 0, double: 0 };

export const BUTTON_OF_ACTION: Readonly<Record<Action, keyof Clicks>> = {
  open: 'left',
  flag: 'right',
  unflag: 'right',
  chord: 'double',
};

export function totalClicks({ left, right, double }: Clicks): number {
  return left + right + double;
}

export function addClicks(a: Clicks, b: Clicks): Clicks {
  return { left: a.left + b.left, right: a.right + b.right, double: a.double + b.double };
}
