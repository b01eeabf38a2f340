import { MinesweeperError } from '@minesweeper/core';
import { badShard } from '@minesweeper/messages/bot-faults';

/** Part I, from 1, of K. */
export type Shard = readonly [part: number, parts: number];

export const WHOLE: Shard = [1, 1];

/** The games with indices from `first`. */
export interface GameRange {
  readonly first: number;
  readonly count: number;
}

export function parseShard(text: string): Shard {
  const match = /^\s*(\d{1,15})\s*\/\s*(\d{1,15})\s*$/.exec(text);
  const [part, parts] = [Number(match?.[1]), Number(match?.[2])];
  if (part >= 1 && part <= parts) return [part, parts];
  throw new MinesweeperError('bad-option', badShard({ text }));
}

/** The shards cut a run's games into consecutive ranges whose sizes differ by one at most. */
export function gamesOf([part, parts]: Shard, games: number): GameRange {
  const boundary = (at: number): number => Number((BigInt(at) * BigInt(games)) / BigInt(parts));
  return { first: boundary(part - 1), count: boundary(part) - boundary(part - 1) };
}
