// A summary is stored for each player and for all games, so that scores need not read the history.
// One that a change has outdated is deleted, and is made again when it is next asked for.
import {
  extended,
  extendedOutOfOrder,
  summarizeInOrder,
  type Entry,
  type GameFilter,
  type Summary,
} from '@minesweeper/scores';
import { parseRow, type Tables } from './tables.ts';

const BATCH = 2000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Undefined stands for all players. */
type Scope = string | undefined;

const keyOf = (scope: Scope): string => (scope === undefined ? 'all' : `player:${scope}`);

export async function storedSummary(tables: Tables, scope: Scope): Promise<Summary | undefined> {
  const summary = parseRow<Summary>(await tables.summaries.get(keyOf(scope)));
  return Array.isArray(summary?.recent) && summary.earlier?.boards ? summary : undefined;
}

export function makeSummary(tables: Tables, player: Scope): Promise<Summary> {
  return summarizeInOrder(batchesByDate((read) => read(tables), { player }));
}

export async function keepSummary(tables: Tables, scope: Scope): Promise<Summary> {
  const summary = (await storedSummary(tables, scope)) ?? (await makeSummary(tables, scope));
  await tables.summaries.put(keyOf(scope), JSON.stringify(summary));
  return summary;
}

export async function extendSummaries(tables: Tables, entries: readonly Entry[]): Promise<void> {
  if (entries.length === 0) return;
  for (const scope of new Set([undefined, ...entries.map(({ player }) => player)])) {
    const before = await storedSummary(tables, scope);
    if (!before) continue;
    const own = entries.filter(({ player }) => player === (scope ?? player));
    const after = extended(before, own) ?? despiteWrongClock(before, own);
    if (after) await tables.summaries.put(keyOf(scope), JSON.stringify(after));
    else await tables.summaries.delete(keyOf(scope));
  }
}

/**
 * After a clock was set back, all the recent games may be dated later than one that has just been
 * played. Reading the whole history again would then hold up the end of every game.
 */
function despiteWrongClock(summary: Summary, entries: readonly Entry[]): Summary | undefined {
  const now = Date.now();
  const isJustPlayed = entries.length === 1 && entries[0].at > now - DAY_MS;
  return isJustPlayed && summary.recent[0].at > now
    ? extendedOutOfOrder(summary, entries[0])
    : undefined;
}

export async function dropSummaries(tables: Tables, players: readonly string[]): Promise<void> {
  for (const scope of new Set([undefined, ...players])) await tables.summaries.delete(keyOf(scope));
}

/** `run` decides whether the batches share one transaction or each have their own. */
export async function* batchesByDate(
  run: (read: (tables: Tables) => Promise<Entry[]>) => Promise<Entry[]>,
  filter: GameFilter,
): AsyncIterable<readonly Entry[]> {
  for (let last: Entry | undefined; ;) {
    const after = last;
    const batch = await run(({ entries }) => entries.byDate(filter, after, BATCH));
    if (batch.length === 0) return;
    yield batch;
    last = batch.at(-1);
  }
}
