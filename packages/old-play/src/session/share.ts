import { fromPair, gridOf, startOf, totalClicks, type GameRecord } from '@minesweeper/core';
import { makeCode } from '@minesweeper/formats/code';

export interface Share {
  readonly code: string;
  /** The same with the time and clicks to beat; only for a win without help. */
  readonly challenge?: string;
}

export function shareOf(record: GameRecord): Share {
  const start = startOf(record);
  const layout = {
    grid: gridOf(record),
    rules: record.rules,
    start: start ? fromPair(start) : undefined,
  };
  const code = makeCode(layout);
  if (record.outcome !== 'won' || record.assists.length > 0) return { code };
  const challenge = { timeMs: record.timeMs, clicks: totalClicks(record.clicks) };
  return { code, challenge: makeCode({ ...layout, challenge }) };
}
