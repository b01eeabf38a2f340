import { setMaxListeners } from 'node:events';
import { MinesweeperError } from '@minesweeper/core';
import { checkBotExists } from '../load-bot.ts';
import type { Entrant } from '../match.ts';
import { addTallies, NO_GAMES, standingsOf, type Standing } from '../results/standing.ts';
import { gamesOf, type Shard } from '../shard.ts';
import { Lane } from './lane.ts';
import { Ledger } from './ledger.ts';
import type { WorkerSettings } from './task.ts';

export interface ArenaOptions extends WorkerSettings {
  /** A module that exports what `@minesweeper/arena/worker` does. */
  readonly worker: URL;
  readonly threads: number;
  readonly shard: Shard;
  /** Ends the run early, with the result so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (standings: Standing[]) => void;
}

// Long enough to hide the cost of a message, short enough for a lively progress bar.
const BATCH_MS = 200;
const MAX_BATCH_GAMES = 50_000;

/** Plays a shard of a match, and gives a Standing for each bot. */
export async function runArena(options: ArenaOptions): Promise<Standing[]> {
  const { worker, threads, shard, signal, onProgress, ...settings } = options;
  const { match } = settings;
  match.entrants.forEach(checkEntrant);

  let { first: next, count: left } = gamesOf(shard, match.games);
  let tallies = match.entrants.map(() => NO_GAMES);
  const failed = new AbortController();
  const stop = signal ? AbortSignal.any([signal, failed.signal]) : failed.signal;
  setMaxListeners(0, stop);

  async function keepBusy(lane: Lane): Promise<void> {
    for (let size = 1; left > 0 && !stop.aborted;) {
      // Batches shrink towards the end, so that the threads finish together.
      const count = Math.min(size, Math.ceil(left / (2 * threads)));
      const batch = Ledger.open({ first: next, count }, tallies.length);
      next += count;
      left -= count;
      const began = performance.now();
      const played = (await lane.play(batch, stop)).tallies();
      size = nextBatchSize(count, performance.now() - began);
      tallies = tallies.map((tally, seat) => addTallies(tally, played[seat]));
      onProgress?.(standingsOf(match, shard, tallies));
    }
    if (!stop.aborted) await lane.dismissPrograms();
  }

  onProgress?.(standingsOf(match, shard, tallies));
  const lanes = Array.from({ length: Math.min(threads, left) }, () => new Lane(worker, settings));
  const killPrograms = (): void => lanes.forEach((lane) => lane.killPrograms());
  process.once('exit', killPrograms);
  await Promise.all(lanes.map((lane) => keepBusy(lane).catch((error) => failed.abort(error))));
  await Promise.all(lanes.map((lane) => lane.close()));
  process.off('exit', killPrograms);
  failed.signal.throwIfAborted();
  return standingsOf(match, shard, tallies);
}

function checkEntrant({ kind, name }: Entrant): void {
  if (kind === 'bot') checkBotExists(name);
  else if (name.trim() === '') {
    throw new MinesweeperError('bad-option', 'A program needs a command, like "python3 bot.py".');
  }
}

function nextBatchSize(games: number, tookMs: number): number {
  return Math.min(Math.ceil((games * BATCH_MS) / tookMs), 4 * games, MAX_BATCH_GAMES);
}
