import { runArena, type ArenaOptions, type Match, type Standing } from '@minesweeper/arena';
import { EXIT } from '../shell/failure.ts';
import { LIBRARY_URL } from './bot-option.ts';

declare const PACKAGE_VERSION: string;
declare const BUILD_HASH: string;

type PlayOptions = Omit<
  ArenaOptions,
  'match' | 'library' | 'worker' | 'runner' | 'moduleScript' | 'signal'
>;

export interface Played {
  readonly standings: Standing[];
  readonly wasInterrupted: boolean;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

/** Runs the arena of this build. A signal ends it with the result so far, and sets the exit status. */
export async function playMatch(
  match: Omit<Match, 'version' | 'build'>,
  options: PlayOptions,
): Promise<Played> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  // Not `once`: under npm, one Ctrl-C arrives twice.
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    const standings = await runArena({
      ...options,
      match: { version: PACKAGE_VERSION, build: BUILD_HASH, ...match },
      library: LIBRARY_URL,
      worker: new URL('arena-worker.js', import.meta.url).href,
      runner: new URL('runner-worker.js', import.meta.url).href,
      moduleScript: new URL('module-worker.js', import.meta.url).href,
      signal: interruption.signal,
    });
    if (interruption.signal.aborted) process.exitCode = EXIT.interrupted;
    return { standings, wasInterrupted: interruption.signal.aborted };
  } finally {
    // After a signal they stay, so that its echo cannot cut the result short.
    if (!interruption.signal.aborted)
      for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}
