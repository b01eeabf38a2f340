import { daily, givenBoard, openBoard, resumeOrPlay } from '@minesweeper/play';
import { returnToBookmark } from '../learn/bookmark.ts';
import { forgetEarlierPlace, recallPlace } from '../online/place.ts';
import { openPuzzle } from '../learn/starters.ts';
import { BOARD_OPTIONS, boardsOf } from './board-options.ts';
import type { Client } from './client.ts';
import { loaded } from './loaded.ts';
import { linkedLanguage } from './follow-language.ts';

/** Does what a parameter asks for. `value` is its own, and `query` has all the others. */
type FollowLink = (client: Client, value: string, query: URLSearchParams) => unknown;

/** The parameters that an address can have. The first line that has one of them is followed. */
const LINKS: readonly (readonly [parameters: readonly string[], follow: FollowLink])[] = [
  [
    ['race'],
    async (client, code) =>
      (await loaded(import('../online/enter.ts'))).followRaceLink(client, code),
  ],
  [
    ['position'],
    async (client, code) =>
      (await loaded(import('../position/follow-link.ts'))).followPositionLink(client, code),
  ],
  [['daily'], (client) => client.play({ type: 'enter', mode: daily() })],
  [['code'], playCode],
  [['puzzle'], openPuzzle],
  [BOARD_OPTIONS, playRandomBoards],
];

/** Does what the query of an address asks for. False if it asks for nothing. */
export async function followLink(client: Client, query: URLSearchParams): Promise<boolean> {
  for (const [parameters, follow] of LINKS) {
    const given = parameters.find((parameter) => query.has(parameter));
    if (given === undefined) continue;
    await follow(client, query.get(given) ?? '', query);
    return true;
  }
  return false;
}

/** Follows the page's own address, or else goes back to where the tab was, or to the newest unfinished game. */
export async function arrive(client: Client): Promise<void> {
  try {
    const isLink = await followLink(client, new URLSearchParams(location.search));
    const place = !isLink && recallPlace();
    if (place) return await (await loaded(import('../online/enter.ts'))).returnTo(client, place);
    if (!isLink) return (await returnToBookmark(client)) ? undefined : await client.resumeNewest();
  } catch (error) {
    client.fail(error);
  }
  // Once the player has moved or gone on, a reload should resume their game and not deal the link's.
  const linkedGame = client.state.gameNumber;
  const stop = client.subscribe(({ clicks, gameNumber }) => {
    if (clicks === 0 && gameNumber === linkedGame) return;
    stop();
    forgetEarlierPlace();
    forgetLink();
    addEventListener('popstate', forgetLink);
  });
}

function forgetLink(): void {
  const query = linkedLanguage.value ? `?lang=${linkedLanguage.value}` : '';
  history.replaceState(history.state, '', location.pathname + query);
}

async function playCode(client: Client, code: string, query: URLSearchParams): Promise<void> {
  const { parseLayout } = await loaded(import('@minesweeper/formats'));
  const choice = { cascade: query.has('no-cascade') ? false : undefined };
  const board = givenBoard(parseLayout(code), 'code', { choice });
  await client.play({ type: 'enter', mode: openBoard(board) });
}

function playRandomBoards(client: Client, _: string, query: URLSearchParams): Promise<void> {
  const mode = resumeOrPlay(boardsOf(query, client.state.settings));
  return client.play({ type: 'enter', mode });
}
