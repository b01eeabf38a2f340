// The lesson or puzzle that this tab is in, so that a reload comes back to it.
import { loaded, type Client } from '../client/client.ts';
import { lessonOptions, takeUp } from './starters.ts';

const KEY = `minesweeper.bookmark ${location.pathname}`;

export function keepBookmark(client: Client): void {
  let kept: string | undefined;
  const keep = (): void => {
    const bookmark = JSON.stringify(client.state.bookmark ?? null);
    try {
      if (bookmark !== kept) sessionStorage.setItem(KEY, (kept = bookmark));
    } catch {
      // Where storage is denied, a reload leads to the game.
    }
  };
  keep();
  client.subscribe(keep);
}

/** False if there is nothing to go back to, as when the last card that was due has been answered. */
export async function returnToBookmark(client: Client): Promise<boolean> {
  const bookmark = recallBookmark();
  if (!bookmark) return false;
  const { bookmarked } = await loaded(import('@minesweeper/play/learn'));
  const mode = bookmarked(bookmark, lessonOptions);
  if (mode) await takeUp(client, mode);
  return client.state.bookmark !== undefined;
}

function recallBookmark(): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '');
  } catch {
    return undefined;
  }
}
