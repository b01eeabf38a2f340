import { Command } from '@minesweeper/core';
import { RemoteRace, ServerApi } from '@minesweeper/protocol/client';
import { expect, onTestFinished, test } from 'vitest';
import {
  connect,
  eventually,
  open,
  refused,
  runningRace,
  seatAll,
  settled,
  signUp,
  startRanked,
} from './rig/players.ts';
import { startProxy } from './rig/proxy.ts';
import { startServer, WALLED, walledBoard } from './rig/servers.ts';

/** What a client was sent over a WebSocket: the HTTP head, and then the text of each frame. */
function framesOf(bytes: Buffer): string[] {
  let at = bytes.indexOf('\r\n\r\n') + 4;
  const frames = [bytes.subarray(0, at).toString()];
  while (at < bytes.length) {
    const isLong = bytes[at + 1] === 126;
    const [start, length] = isLong ? [at + 4, bytes.readUInt16BE(at + 2)] : [at + 2, bytes[at + 1]];
    frames.push(bytes.subarray(start, (at = start + length)).toString());
  }
  return frames;
}

/** Blanks what differs from run to run by chance or by the clock, and nothing else. */
function blanked(text: string): string {
  return text
    .replace(/"(sid|game|code)":"(?![a-z-]{1,15}")[\w-]{6,20}"/g, '"$1":ID')
    .replace(/"(timeMs|startsInMs)":\d+/g, '"$1":MS')
    .replace(/Sec-WebSocket-Accept: .*/, '');
}

/** Plays the same moves up to the same point, and gives all that each client has been sent. */
async function transcripts(farMine: [number, number]) {
  // With a long tick and countdown over at once, only the moves below make the server speak.
  const timings = { countdownMs: 0, tickMs: 150, presenceMs: 600_000 };
  const { url } = await startServer({ timings }, walledBoard(farMine));
  const links = await Promise.all([0, 1, 2].map(() => startProxy(url)));
  onTestFinished(() => links.forEach((link) => link.close()));
  const players = [
    await signUp(url, 'Ada', { via: links[0].url }),
    await signUp(url, 'Bob', { via: links[1].url }),
  ];
  const { code, races, games } = await runningRace(players);
  const watcher = await RemoteRace.join(await connect(links[2].url), code, true);

  await open(games[0], [4, 1]);
  for (const race of [...races, watcher])
    await race.until(({ standings }) => standings.some(({ rounds }) => rounds[0]?.cleared > 0.52));
  for (const command of [
    Command.flag(6, 0),
    Command.flag(6, 3),
    Command.open(6, 0),
    Command.chord(4, 1),
  ])
    games[0].send(command);
  await settled(games[0]);
  await open(games[1], [3, 0]);
  for (const race of [...races, watcher])
    await race.until(({ standings }) => standings.some(({ rounds }) => rounds[0].state === 'lost'));

  // The player who is out asks for everything that there is to ask for.
  const { connection, token } = players[1];
  const ignore = () => {};
  for (const { id: game } of games) {
    await connection.ask('game:attach', { game }).catch(ignore);
    await connection.ask('game:move', { game, seq: 2, action: 'open', x: 6, y: 0 }).catch(ignore);
    await connection.ask('game:resign', { game }).catch(ignore);
  }
  await connection.ask('race:rematch', { code }).catch(ignore);
  const routes = [
    `races/${code}`,
    ...games.map(({ id }) => `games/${id}`),
    'me/history',
    'leaderboards/daily',
    'ratings',
  ];
  const bodies = routes.map(async (route) => {
    const response = await fetch(`${url}api/${route}`, {
      headers: { Authorization: `Bearer ${token}` },
    });
    return `${response.status} ${blanked(await response.text())}`;
  });
  // A ping, or a view that was sent twice, depends on timing alone.
  const heard = links.map(
    (link) =>
      new Set(
        framesOf(link.received())
          .map(blanked)
          .filter((frame) => frame !== '2'),
      ),
  );
  return { heard, bodies: await Promise.all(bodies) };
}

test('players and spectators get the same bytes wherever the hidden mines lie', async () => {
  const first = await transcripts([6, 0]);
  expect([...first.heard[0]].join()).toContain('"opened":[[4,1,3]]');
  expect([...first.heard[2]].join()).toContain('"progress"');
  expect([...first.heard[2]].join()).not.toMatch(/rows|opened|exploded/);
  expect(first.bodies.slice(1, 3).map((body) => body.slice(0, 3))).toEqual(['403', '403']);
  expect(await transcripts([6, 3])).toEqual(first);
});

test('nobody sees the start before the countdown ends, not even by giving up', async () => {
  const { url } = await startServer({ timings: { countdownMs: 600_000 } });
  const players = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
  const { races } = await seatAll(players);
  const { game } = await races[0].until(() => races[0].myRound);
  const { connection } = players[0];
  let answered = false;
  connection.ask('game:attach', { game }).then(
    () => (answered = true),
    () => {},
  );
  await expect(connection.ask('game:resign', { game })).rejects.toMatchObject(refused('not-yet'));
  await races[0].leave();
  await expect(players[0].api.game(game)).rejects.toMatchObject(refused('not-yet'));
  expect(answered).toBe(false);
});

test('the daily board’s replays open when its day is over, and before that only to their winner', async () => {
  const { url, db } = await startServer();
  const [ada, bob] = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
  const [won, lost] = [await startRanked(ada, 'daily'), await startRanked(bob, 'daily')];
  await open(won, [1, 1], ...WALLED.safe);
  await open(lost, [1, 1], [3, 0]);
  expect(await ada.api.game(won.id)).toMatchObject({ outcome: 'won' });
  for (const [api, { id }] of [
    [bob.api, won],
    [bob.api, lost],
    [new ServerApi(url), won],
  ] as const)
    await expect(api.game(id)).rejects.toMatchObject(refused('not-yet'));
  expect(await bob.api.history()).not.toContain('mines"');
  await expect(startRanked(bob, 'daily')).rejects.toMatchObject(refused('daily-played'));

  const { public_at, day } = await db.selectFrom('games').selectAll().executeTakeFirstOrThrow();
  expect(public_at).toBe(Date.parse(`${day}T00:00Z`) + 24 * 3600_000);
  await db.updateTable('games').set({ public_at: Date.now() }).execute();
  await eventually(async () =>
    expect(await new ServerApi(url).game(lost.id)).toMatchObject({ outcome: 'lost' }),
  );
});
