import type { Store } from '@minesweeper/old-play';
import { scoresOf, type Scores } from '@minesweeper/old-play/scores';
import type { Client } from '../client/client.ts';

/** Uses the Store after the game's pending writes. Its failure is the caller's to show. */
export function withStore<T>(client: Client, job: (store: Store) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    void client.session.table.keeper.use((store) => job(store).then(resolve, reject));
  });
}

export function loadScores(client: Client): Promise<Scores> {
  return withStore(client, async (store) => scoresOf(await store.summary()));
}
