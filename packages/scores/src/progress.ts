import type { Entry } from './entry.ts';

/** Some wins in a row, added up. */
export interface Stretch {
  /** Of its last win. */
  readonly date?: string;
  readonly wins: number;
  readonly timeMs: number;
  readonly bestMs: number;
  readonly bbbv: number;
}

const MAX_STRETCHES = 48;

/** Stretches are equally long but for the last, and merge in pairs, so any number of wins fits. */
export function progressWith(stretches: readonly Stretch[], win: Entry): readonly Stretch[] {
  const { date, timeMs, bbbv } = win;
  const next = { ...(date && { date }), wins: 1, timeMs, bestMs: timeMs, bbbv };
  const last = stretches.at(-1);
  if (last && last.wins < stretches[0].wins) return stretches.with(-1, merged(last, next));
  if (stretches.length < MAX_STRETCHES) return [...stretches, next];
  const pairs = stretches.flatMap((second, i) => (i % 2 ? merged(stretches[i - 1], second) : []));
  return [...pairs, next];
}

function merged(first: Stretch, second: Stretch): Stretch {
  return {
    ...second,
    wins: first.wins + second.wins,
    timeMs: first.timeMs + second.timeMs,
    bestMs: Math.min(first.bestMs, second.bestMs),
    bbbv: first.bbbv + second.bbbv,
  };
}
