// The Insights screen for any front end. It has an entry of its own, so that it can be loaded late.
import {
  gatherInsights,
  insightsPage,
  type GatherOptions,
  type InsightsPage,
} from '@minesweeper/coach';
import type { Store } from '@minesweeper/storage';
import type { Coach } from './coach.ts';

export type { Advice, InsightsPage, InsightsRow, InsightsTable } from '@minesweeper/coach';

/** Reviews the stored games that are new since the last time, in the coach's worker. */
export async function storedInsights(
  store: Store,
  coach: Coach,
  options: Omit<GatherOptions, 'addGames'> = {},
): Promise<InsightsPage> {
  const { signal } = options;
  const addGames: GatherOptions['addGames'] = (tally, games) => {
    // A pointer's track is most of a record, and slow to copy to a worker that has no use for it.
    const records = games.map((game) => ({ ...game, pointer: undefined }));
    return coach.ask('tally', { tally, records }, { signal });
  };
  return insightsPage(await gatherInsights(store, { ...options, addGames }));
}
