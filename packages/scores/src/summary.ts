import { inOrderPlayed, type Entry } from './entry.ts';
import { NO_TOTALS, totalsWith, type Totals } from './totals.ts';

/**
 * What the scores need of a history, in a size that does not grow with it. It depends only on
 * which games there are, and can always be rebuilt from them.
 */
export interface Summary {
  /** The last games, oldest first. They wait uncounted, so a late arrival can still go among them. */
  readonly recent: readonly Entry[];
  /** The games before those. */
  readonly earlier: Totals;
}

const RECENT_GAMES = 20;

/** The entries may come in any order, but each game only once. */
export function summarize(entries: Iterable<Entry>): Summary {
  return settled(NO_TOTALS, [...entries]);
}

/**
 * The summary with more games. Undefined if one of them belongs among the games already counted:
 * streaks depend on order, so only a summary that is made afresh can place it.
 */
export function extended(summary: Summary, entries: readonly Entry[]): Summary | undefined {
  const { recent, earlier } = summary;
  const isFull = recent.length === RECENT_GAMES;
  if (isFull && entries.some((entry) => inOrderPlayed(entry, recent[0]) < 0)) return undefined;
  // An entry for a game that is among the recent ones takes its place.
  const byId = new Map([...recent, ...entries].map((entry) => [entry.id, entry]));
  return settled(earlier, [...byId.values()]);
}

/**
 * Counts a game that `extended` declined, as if it came just before the recent ones. The counts
 * are exact, but a streak or a chart may differ from one that is made afresh.
 */
export function extendedOutOfOrder({ recent, earlier }: Summary, entry: Entry): Summary {
  return { recent, earlier: totalsWith(earlier, [entry]) };
}

/** Sums up a history of any length in constant memory. The batches must be in the order played. */
export async function summarizeInOrder(batches: AsyncIterable<readonly Entry[]>): Promise<Summary> {
  let summary = summarize([]);
  for await (const batch of batches)
    summary = settled(summary.earlier, [...summary.recent, ...batch]);
  return summary;
}

export function totalsOf({ earlier, recent }: Summary): Totals {
  return totalsWith(earlier, recent);
}

export function hasTriedDaily(summary: Summary, date: string): boolean {
  return date in totalsOf(summary).dailies;
}

function settled(earlier: Totals, entries: Entry[]): Summary {
  const recent = entries.sort(inOrderPlayed).splice(-RECENT_GAMES);
  return { recent, earlier: totalsWith(earlier, entries) };
}
