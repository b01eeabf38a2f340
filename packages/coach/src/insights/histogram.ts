/** How often each time occurred. Times are rounded, so that it never has more than 500 keys. */
export type Histogram = Record<number, number>;

/** After two minutes without a move, the player was away from a game that they had not paused. */
const LONGEST_THOUGHT_MS = 120_000;

export function isThinkingTime(ms: number): boolean {
  return ms >= 0 && ms <= LONGEST_THOUGHT_MS;
}

export function addTime(histogram: Histogram, ms: number): void {
  if (!isThinkingTime(ms)) return;
  const step = ms < 2000 ? 10 : ms < 20_000 ? 100 : 1000;
  const rounded = Math.round(ms / step) * step;
  histogram[rounded] = (histogram[rounded] ?? 0) + 1;
}

/** Null if there is no time in it. */
export function medianOf(histogram: Histogram): number | null {
  // An object lists whole-number keys in ascending order.
  const entries = Object.entries(histogram);
  let left = entries.reduce((sum, [, count]) => sum + count, 0) / 2;
  const middle = entries.find(([, count]) => (left -= count) <= 0);
  return middle ? Number(middle[0]) : null;
}
