// A page of a leaderboard over HTTP, from databases of 1,000 and of 1,000,000 won games.
import { scratchFolder } from '@minesweeper/testing';
import { reportRatio, timeInTurn } from '@minesweeper/testing/bench';
import { sql } from 'kysely';
import { dayOf, monthOf } from '../src/calendar.ts';
import { openDatabase } from '../src/database/open-database.ts';
import { headersOf, runGameServer } from './processes.ts';

const GAMES_A_PLAYER = 10;

/** All games are Expert wins of today, which makes each of its tables as long as it can be. */
async function folderWith(games: number): Promise<string> {
  const data = scratchFolder();
  const db = await openDatabase({ data });
  const now = Date.now();
  const players = games / GAMES_A_PLAYER;
  const upTo = (count: number) =>
    sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`;
  await sql`pragma cache_size = -500000`.execute(db);
  await sql`${upTo(players)} insert into players select i, i, i, i, 0 from n`.execute(db);
  await sql`${upTo(games)}
    insert into games (id, player_id, bot, level, state, cleared, time_ms, clicks, ended_at)
    select i, 1 + (i - 1) / ${sql.lit(GAMES_A_PLAYER)}, 0, 'expert', 'won', 1,
      30000 + abs(random()) % 300000, 150 + abs(random()) % 200, ${now} from n`.execute(db);
  for (const period of ['all', monthOf(now), dayOf(now)]) {
    for (const [measure, score, tiebreak] of [
      ['time', 'time_ms', 'clicks'],
      ['clicks', 'clicks', 'time_ms'],
    ]) {
      await sql`insert into bests select player_id, level, ${period}, ${measure}, bot,
        min(${sql.ref(score)}), ${sql.ref(tiebreak)}, ended_at, id from games group by player_id`.execute(
        db,
      );
    }
  }
  await db.destroy();
  return data;
}

const servers = [
  await runGameServer(await folderWith(1_000_000)),
  await runGameServer(await folderWith(1000)),
];
let asked = 0;
for (const query of ['by=time', 'by=clicks&period=today&page=4']) {
  const pages = servers.map(({ url }) => async () => {
    const response = await fetch(`${url}api/leaderboards/expert?${query}`, {
      headers: headersOf(asked++ % 100),
    });
    const { entries } = (await response.json()) as { entries?: unknown[] };
    if (entries?.length !== 25) throw new Error('The page is not full.');
  });
  const [large, small] = await timeInTurn(500, ...pages);
  reportRatio(`A page (${query}) at 1,000,000 games against 1,000`, large, small, 2);
}
await Promise.all(servers.map((server) => server.stop()));
