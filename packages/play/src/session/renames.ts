// A rename moves all that the Store has. An open window and a saved duel hold names of their own,
// so each rename is also noted in a list, by which they catch up.
import { playerName } from '@minesweeper/scores';
import type { Store, StoredSettings } from '@minesweeper/storage';
import * as v from 'valibot';
import { readSettings } from '../settings/settings.ts';

const schema = v.fallback(v.array(v.tuple([v.string(), v.string()])), []);

/** Renames or merges a player, in the Store and in every window that is open on it. */
export async function renamePlayer(store: Store, from: string, to: string): Promise<void> {
  await store.renamePlayer(from, to);
  const stored = await store.settings();
  const rename = [playerName(from), playerName(to)];
  const { opponent } = readSettings(stored);
  await store.saveSettings({
    renames: [...v.parse(schema, stored.renames), rename],
    ...(opponent && playerName(opponent) === rename[0] && { opponent: rename[1] }),
  });
}

/** The renames that one window has heard of, oldest first. */
export class Renames {
  #list: readonly (readonly [from: string, to: string])[] = [];

  get count(): number {
    return this.#list.length;
  }

  read(stored: StoredSettings): void {
    this.#list = v.parse(schema, stored.renames);
  }

  /** A name that was freed can go to someone new, so only the renames after the first `since` count. */
  nameNow(name: string, since: number): string {
    return this.#list
      .slice(since)
      .reduce((now, [from, to]) => (playerName(now) === from ? to : now), name);
  }
}
