import { Command, LEVELS, shareCleared } from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import { RemoteRace, ServerApi } from '@minesweeper/protocol/client';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { makePostgres, makeRedis, missingBackends } from './rig/backends.ts';
import {
  blunder,
  connect,
  eventually,
  over,
  refused,
  runningRace,
  signUp,
  solve,
  startRanked,
} from './rig/players.ts';
import { startProxy } from './rig/proxy.ts';
import { spawnCommand, spawnServer } from './rig/servers.ts';

const missing = missingBackends.join(' and ');
if (missing && process.env.CI)
  test('CI has PostgreSQL and Redis', () => expect.fail(`Missing: ${missing}`));
else if (missing)
  process.stderr.write(`Skipped the tests of several server processes: they need ${missing}.\n`);

describe.skipIf(missing)('several processes on PostgreSQL and Redis', () => {
  let postgres: Awaited<ReturnType<typeof makePostgres>>;
  let redis: Awaited<ReturnType<typeof makeRedis>>;
  beforeAll(async () => void ([postgres, redis] = [await makePostgres(), await makeRedis()]));
  beforeEach(async () => void (await Promise.all([postgres.start(), redis.start()])));
  afterAll(() => Promise.all([postgres?.stop(), redis?.stop()]));

  const twoServers = () =>
    Promise.all([0, 1].map(() => spawnServer(['--database', postgres.url, '--redis', redis.url])));
  const health = async (url: string) => (await fetch(`${url}healthz`)).json();

  test('players on different processes race, and one moves over when its process is killed', async () => {
    const servers = await twoServers();
    const balancer = await startProxy(servers[0].url);
    onTestFinished(balancer.close);
    const players = [await signUp(balancer.url, 'Ada'), await signUp(servers[1].url, 'Bob')];
    const { code, races, games } = await runningRace(players, LEVELS.expert);
    const watching = await connect(servers[1].url);
    await RemoteRace.join(watching, code, true);

    const opening = shareCleared(games[0].view);
    const solving = solve(games[0]);
    await races[1].until(({ standings }) =>
      standings.some(({ seat, rounds }) => seat === 0 && rounds[0].cleared > opening),
    );
    balancer.target = servers[1].url;
    await servers[0].kill();
    await Promise.all([solving, blunder(games[1])]);
    const [first, second] = await Promise.all(races.map(over));
    expect(first.standings).toEqual(second.standings);
    expect(
      first.standings.map(({ name, won, ratingChange }) => [name, won, ratingChange! > 0]),
    ).toEqual([
      ['Ada', true, true],
      ['Bob', false, false],
    ]);
    expect(parseRecord(await players[1].api.game(games[0].id)).clicks).toEqual(games[0].clicks);

    await solve(await startRanked(players[1], 'daily'));
    expect((await players[1].api.leaderboard({ level: 'daily' })).entries).toMatchObject([
      { name: 'Bob' },
    ]);
    await players[1].api.deleteMe();
    expect((await players[0].api.leaderboard({ level: 'daily' })).entries).toEqual([]);
    expect(servers[1].output.stderr).not.toContain('"level":50');
  });

  test('two processes never give out more seats than a race has', async () => {
    const servers = await twoServers();
    const players = await Promise.all(
      [0, 1, 2, 3, 4, 5].map((i) => signUp(servers[i % 2].url, `Seat ${i + 2}`)),
    );
    const { code } = await players[0].connection.ask('race:create', {
      ...LEVELS.beginner,
      seats: 3,
    });
    const races = await Promise.all(
      players.map(({ connection }) => RemoteRace.join(connection, code)),
    );
    expect(races.flatMap(({ seat }) => seat ?? []).sort()).toEqual([0, 1, 2]);
  });

  test('a race outlasts the database and Redis going away, and announces only what is stored', async () => {
    const servers = await twoServers();
    const players = [await signUp(servers[0].url, 'Cy'), await signUp(servers[1].url, 'Di')];
    const { races, games } = await runningRace(players, LEVELS.intermediate);

    await postgres.stop();
    const before = games[0].view.toPosition();
    for (const { x, y } of games[0].view.cells().slice(0, 150)) games[0].send(Command.open(x, y));
    await eventually(() =>
      expect(players[0].connection.trouble?.message).toContain('cannot reach its database'),
    );
    expect([games[0].end, games[0].view.toPosition()]).toEqual([undefined, before]);
    expect((await fetch(`${servers[0].url}healthz`)).status).toBe(503);
    await expect(new ServerApi(servers[0].url).ratings()).rejects.toMatchObject(
      refused('unavailable'),
    );
    const late = spawnCommand([
      'serve',
      '--port',
      '0',
      '--database',
      postgres.url.replace('@', ':hunter2@'),
    ]);
    expect(await late.exited).toBe(1);
    expect(late.output.stderr).toMatch(/^error: Cannot open the database at postgres:\/\/127/);

    await redis.stop();
    await postgres.start();
    await eventually(() => expect(games[0].end?.state).toBe('lost'));
    await solve(games[1]);
    expect((await over(races[0])).standings.map(({ name }) => name)).toEqual(['Di', 'Cy']);
    expect(await health(servers[0].url)).toEqual({ ok: true, database: true, redis: false });

    await redis.start();
    for (const { url, output, child } of servers) {
      await eventually(() => expect(output.stderr).toMatch(/Redis is away[^]*Redis is back/));
      expect([await health(url), child.exitCode]).toEqual([
        { ok: true, database: true, redis: true },
        null,
      ]);
    }
  });
});
