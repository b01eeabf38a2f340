// What the front ends offer for a new race.
import { LEVELS, specName, type BoardSpec } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import { boardTitle } from '@minesweeper/scores';

export const ROUND_OPTIONS: readonly number[] = [1, 3, 5];

/** 0 leaves the start to the host. */
export const SEAT_OPTIONS: readonly (readonly [seats: number, label: Message])[] = [
  [0, text.whenHostSays()],
  ...[2, 3, 4, 8].map((count) => [count, text.whenSeated({ count })] as const),
];

/** The three levels, and the size on the screen if it is another. */
export function boardOptions(current: BoardSpec): (readonly [spec: BoardSpec, label: Message])[] {
  const specs = [LEVELS.beginner, LEVELS.intermediate, LEVELS.expert, current];
  const distinct = new Map(specs.map((spec) => [specName(spec), spec]));
  return [...distinct.values()].map((spec) => [spec, boardTitle(spec)]);
}
