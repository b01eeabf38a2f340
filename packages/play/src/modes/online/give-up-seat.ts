import { isPassing, type RemoteRace } from '@minesweeper/protocol/client';
import type { OnlinePlayer } from './online-player.ts';

const RETRY_MS = 1000;
/** After three minutes the server stops waiting for a player by itself. */
const MAX_RETRIES = 180;

/** Resolves after the first try. If the link is down, the server is told when it is back. */
export async function giveUpSeat(player: OnlinePlayer, race: RemoteRace): Promise<void> {
  await race.leave().catch((error: unknown) => {
    if (isPassing(error)) void keepTrying(player, race.view.code);
  });
}

/** Each try has its own connection, because one that reconnects would keep a program from ending. */
async function keepTrying(player: OnlinePlayer, code: string): Promise<void> {
  for (let retries = 0; retries < MAX_RETRIES; retries++) {
    await pauseInBackground();
    try {
      const connection = await player.connect();
      await connection.ask('race:leave', { code }).finally(() => connection.close());
      return;
    } catch (error) {
      if (!isPassing(error)) return;
    }
  }
}

function pauseInBackground(): Promise<void> {
  return new Promise((resolve) => {
    // Only Node's timers have `unref`, and only there does a timer hold the program open.
    const timer = setTimeout(resolve, RETRY_MS) as number | { unref(): void };
    if (typeof timer === 'object') timer.unref();
  });
}
