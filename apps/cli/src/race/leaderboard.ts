import * as text from '@minesweeper/messages/online';
import {
  fetchLeaderboard,
  leaderboardPage,
  OnlineServer,
  type LeaderboardChoice,
} from '@minesweeper/play/online';
import { columnsOf, worded } from '../console/printer.ts';
import { withStore } from '../history/with-store.ts';
import { printJson, printLine } from '../shell/output.ts';
import { addressOf, type ServerFlags } from './flags.ts';

type LeaderboardFlags = ServerFlags &
  Pick<LeaderboardChoice, 'by' | 'period' | 'page'> & { readonly bots?: boolean };

export function printLeaderboard(
  table: LeaderboardChoice['table'],
  flags: LeaderboardFlags,
): Promise<void> {
  return withStore(async (store) => {
    const server = await OnlineServer.open(store, await addressOf(store, flags));
    const choice: LeaderboardChoice = { ...flags, table, who: flags.bots ? 'bots' : 'people' };
    if (flags.json) {
      for (const entry of (await fetchLeaderboard(server, choice)).entries) await printJson(entry);
      return;
    }
    const { head, rows } = await leaderboardPage(server, choice);
    const replayOf = (game?: string): string => (game ? `${server.url}api/games/${game}` : '');
    const body = rows.map(({ cells, game }) => [...cells.map(worded), replayOf(game)]);
    const lines =
      rows.length > 0
        ? columnsOf([[...head.map(worded), ''], ...body])
        : [worded(text.nobodyYet())];
    await printLine(lines.join('\n'));
  });
}
