import { setMaxListeners } from 'node:events';
import { addTallies, NO_GAMES, standingsOf, type Standing } from '../results/standing.ts';
import { gamesOf, type Shard } from '../shard.ts';
import { Dropouts } from './dropouts.ts';
import { Lane } from './lane.ts';
import { Ledger } from './ledger.ts';
import type { WorkerSettings } from './task.ts';

/** A part of a run, as plain data. */
export interface ShardPlan extends WorkerSettings {
  /** The URL of a module that exports what `arenaTasks` gives. */
  readonly worker: string;
  readonly threads: number;
  readonly shard: Shard;
  readonly stopsAtFault?: boolean;
}

export interface Supervision {
  /** Ends the run early, with the result so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (standings: Standing[]) => void;
}

// Long enough to hide the cost of a message, short enough for a lively progress bar.
const BATCH_MS = 200;
const MAX_BATCH_GAMES = 50_000;

/** Plays a shard of a match on threads of this process, and gives a Standing for each bot. */
export async function playShard(
  plan: ShardPlan,
  { signal, onProgress }: Supervision,
): Promise<Standing[]> {
  const { worker, threads, shard, stopsAtFault, ...settings } = plan;
  const { match } = settings;

  let { first: next, count: left } = gamesOf(shard, match.games);
  let tallies = match.entrants.map(() => NO_GAMES);
  const dropouts = new Dropouts(match.entrants);
  const isDropped = (seat: number): boolean => dropouts.reasonFor(seat) !== undefined;
  const [failed, faulted] = [new AbortController(), new AbortController()];
  const stop = AbortSignal.any([failed.signal, faulted.signal, ...(signal ? [signal] : [])]);
  setMaxListeners(0, stop);

  async function keepBusy(lane: Lane): Promise<void> {
    for (let size = 1; left > 0 && !stop.aborted && !dropouts.isEveryone;) {
      // Batches shrink towards the end, so that the threads finish together.
      const count = Math.min(size, Math.ceil(left / (2 * threads)));
      const batch = Ledger.open({ first: next, count }, tallies.length);
      next += count;
      left -= count;
      const began = performance.now();
      const played = (await lane.play(batch, stop)).tallies(isDropped);
      size = nextBatchSize(count, performance.now() - began);
      tallies = tallies.map((tally, seat) =>
        addTallies(tally, { ...played[seat], dropped: dropouts.reasonFor(seat) }),
      );
      onProgress?.(standingsOf(match, shard, tallies));
    }
    if (!stop.aborted) await lane.dismissPrograms();
  }

  onProgress?.(standingsOf(match, shard, tallies));
  const onFault = (): void => void (stopsAtFault && faulted.abort());
  const lanes = Array.from(
    { length: Math.min(threads, left) },
    () => new Lane(new URL(worker), settings, dropouts, onFault),
  );
  const close = (): void => lanes.forEach((lane) => lane.close());
  process.once('exit', close);
  await Promise.all(lanes.map((lane) => keepBusy(lane).catch((error) => failed.abort(error))));
  close();
  process.off('exit', close);
  failed.signal.throwIfAborted();
  return standingsOf(match, shard, tallies);
}

function nextBatchSize(games: number, tookMs: number): number {
  return Math.min(Math.ceil((games * BATCH_MS) / tookMs), 4 * games, MAX_BATCH_GAMES);
}
