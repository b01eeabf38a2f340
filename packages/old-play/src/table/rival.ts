import type { GameRecord } from '@minesweeper/core';
import { randomId } from '../round/deal.ts';
import { standingOf } from '../scores/standing.ts';
import type { Store } from '../store/store.ts';

/** Keeps a game whose save another window ended first, and says how it stands. */
export async function keepBesideRival(store: Store, record: GameRecord): Promise<string[]> {
  if (record.outcome === 'unfinished') return [];
  const own = { ...record, id: randomId() };
  if (!record.daily && showedNothingMore(await store.find(record.id), record)) {
    await store.add([own]);
    return standingOf(await store.summary(), own);
  }
  const assists = [...new Set([...record.assists, 'retry' as const])];
  await store.add([{ ...own, continues: record.id, assists }]);
  return ['Another window played this game too, so only that result counts.'];
}

/** The other window only gave the game up, with no move or help that this one did not have. */
function showedNothingMore(rival: GameRecord | undefined, record: GameRecord): boolean {
  return (
    rival?.outcome === 'unfinished' &&
    rival.assists.length === 0 &&
    rival.moves.every(({ timeMs }, i) => timeMs === record.moves[i]?.timeMs)
  );
}
