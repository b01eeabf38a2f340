import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LEVELS } from '@minesweeper/core';
import { PROTOCOL_VERSION } from '@minesweeper/protocol';
import { RemoteRace, ServerApi } from '@minesweeper/protocol/client';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { RateLimits } from '../src/network/rate-limits.ts';
import { connect, open, refused, runningRace, signUp } from './rig/players.ts';
import { startServer, WALLED } from './rig/servers.ts';

function rawSocket(url: string, auth: object) {
  const socket = io(url, { transports: ['websocket'], auth, forceNew: true, reconnection: false });
  onTestFinished(() => void socket.close());
  return socket;
}

function post(url: string, body: string, headers = {}) {
  return fetch(url, {
    method: 'POST',
    body,
    headers: { 'Content-Type': 'application/json', ...headers },
  });
}

/** Keeps the limits' windows from ending, so that a slow machine counts as a fast one does. */
function stopTheClock(): void {
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => now.mockRestore());
}

describe('bad messages', () => {
  test('are refused, and a game beside them goes on', async () => {
    const { url } = await startServer();
    const { games } = await runningRace([await signUp(url, 'Ada'), await signUp(url, 'Bob')]);
    const socket = rawSocket(url, {
      protocol: PROTOCOL_VERSION,
      ...(await new ServerApi(url).signUp('Cy')),
    });
    const move = { game: 'none', seq: 1, action: 'open', x: 0, y: 0 };
    const malformed: [string, unknown][] = [
      ...[
        null,
        'text',
        [],
        { ...move, x: -1 },
        { ...move, y: 0.5 },
        { ...move, action: 'win' },
      ].map((request): [string, unknown] => ['game:move', request]),
      ['race:create', { ...LEVELS.expert, width: 101 }],
      ['race:create', { ...LEVELS.expert, seats: 17 }],
      ['race:join', { code: "'; drop table races" }],
      ['constructor', {}],
    ];
    for (const [event, request] of malformed)
      expect((await socket.emitWithAck(event, request)).error.code).toBe('malformed');
    socket.emit('game:move');

    const flood = await Promise.all(
      Array.from({ length: 650 }, () => socket.emitWithAck('game:move', move)),
    );
    expect(flood.slice(0, 150).map(({ error }) => error.code)).not.toContain('too-fast');
    expect(flood.map(({ error }) => error.code)).toContain('too-fast');
    socket.emit('race:join', { code: 'A'.repeat(5000) });
    await new Promise((resolve) => socket.on('disconnect', resolve));

    const players = `${url}api/players`;
    expect((await post(players, '{"name":')).status).toBe(400);
    expect((await post(players, '{"name":7}')).status).toBe(400);
    expect((await post(players, JSON.stringify({ name: 'A'.repeat(5000) }))).status).toBe(413);
    for (const path of [
      'races/%',
      'games/%00',
      'leaderboards/huge',
      'leaderboards/expert?page=1e9',
      'ratings?bots=1&bots=2',
    ])
      expect([path, (await fetch(`${url}api/${path}`)).status]).toEqual([path, 400]);
    await open(games[0], ...WALLED.safe);
    expect(games[0].end?.state).toBe('won');
  });

  test('sign-ups are limited for each address, which a client cannot choose', async () => {
    const [direct, proxied] = [await startServer(), await startServer({ proxies: 1 })];
    const signUps = async (url: string, from: (i: number) => string) => {
      const statuses: number[] = [];
      for (let i = 0; i < 101; i++)
        statuses.push(
          (await post(`${url}api/players`, `{"name":"P${i}"}`, { 'X-Forwarded-For': from(i) }))
            .status,
        );
      return statuses.slice(-2);
    };
    expect(await signUps(direct.url, (i) => `192.0.2.${i}`)).toEqual([200, 429]);
    expect(await signUps(proxied.url, (i) => `192.0.2.${i}, 2001:db8::${i}`)).toEqual([200, 429]);
    expect(
      (
        await post(`${proxied.url}api/players`, '{"name":"Ada"}', {
          'X-Forwarded-For': '192.0.2.1',
        })
      ).status,
    ).toBe(200);
  });

  test('a rematch counts a board for each round, once however many ask', async () => {
    const { url } = await startServer();
    const players = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
    const limits = vi.spyOn(RateLimits.prototype, 'spend');
    onTestFinished(() => limits.mockRestore());
    const { races, games } = await runningRace(players, { rounds: 9 });
    await races[1].leave();
    await open(games[0], ...WALLED.safe);
    await Promise.all(races.map((race) => race.rematch()));
    await races[0].rematch();
    const boards = limits.mock.calls.filter(([name]) => name === 'boards');
    expect(boards.map(([, , count]) => count)).toEqual([9, 9]);
  });

  test('a recovery code signs in twenty devices, and then out the one that rested longest', async () => {
    const { url, db } = await startServer();
    const ada = await signUp(url, 'Ada');
    const { code } = await ada.api.issueCode('recovery');
    const forgotten = new ServerApi(url, (await ada.api.redeem(code)).token);
    await db.updateTable('secrets').set({ used_at: 0 }).execute();
    await ada.api.me();
    for (let i = 0; i < 19; i++) await ada.api.redeem(code);
    expect(await ada.api.me()).toEqual({ name: 'Ada' });
    await expect(forgotten.me()).rejects.toMatchObject(refused('unknown-player'));
    await ada.api.redeem(code);
    expect(
      await db.selectFrom('secrets').select('hash').where('kind', '=', 'token').execute(),
    ).toHaveLength(20);
  });

  test('guessing at codes is cut off, but a seated player can still come back', async () => {
    const { url } = await startServer();
    const players = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
    const { code } = await runningRace(players);
    const api = new ServerApi(url);
    stopTheClock();
    await Promise.all(
      Array.from({ length: 15 }, (_, i) =>
        expect(i % 2 ? api.race('000000') : api.redeem('000000')).rejects.toMatchObject(
          refused(i % 2 ? 'no-race' : 'bad-code'),
        ),
      ),
    );
    await expect(api.race(code)).rejects.toMatchObject(refused('too-fast'));
    expect((await RemoteRace.join(await connect(url, players[0]), code)).seat).toBe(0);
  });
});

test('a page from another origin cannot act as a player, even with a token', async () => {
  const { url } = await startServer({ publicUrl: 'https://mines.example/' });
  const { token } = await signUp(url, 'Ada');
  for (const Origin of ['https://other.example', 'null', 'http://127.0.0.1:1']) {
    await expect(connect(url, { token, headers: { Origin } })).rejects.toMatchObject(
      refused('foreign-origin'),
    );
    const response = await fetch(`${url}api/me`, {
      method: 'DELETE',
      headers: { Origin, Authorization: `Bearer ${token}` },
    });
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([
      403,
      null,
    ]);
  }
  for (const Origin of ['https://mines.example', url.slice(0, -1)])
    await connect(url, { token, headers: { Origin } });
});

test('a name cannot pass for another', async () => {
  const api = new ServerApi((await startServer()).url);
  for (const name of ['Ida Holm', '<img src=x> {bold}', 'Ida Holt', 'Ali', 'All', 'Иван', '扫雷'])
    expect((await api.signUp(name)).name).toBe(name);
  for (const name of [
    'ida holm',
    'IDA HOLM',
    'lda Holm',
    'Ida  Holm',
    'Ida\u2009Holm',
    'IdaHolm',
    'Ida Holrn',
    'Idа Нolm',
    'Ｉda H0lm',
    'иван',
    'ИВАН',
    'Fast bot',
  ])
    await expect(api.signUp(name), name).rejects.toMatchObject(refused('name-taken'));
  for (const name of ['Ida\u200b Holm', '\x1b[2JIda'])
    await expect(api.signUp(name)).rejects.toMatchObject(refused('bad-name'));
});

test('a client of another version is told which side to update', async () => {
  const { url } = await startServer();
  for (const [protocol, advice] of [
    [PROTOCOL_VERSION - 1, 'Update the game'],
    [PROTOCOL_VERSION + 1, 'Ask whoever runs it to update'],
  ] as const) {
    const error = await new Promise<Error>((resolve) =>
      rawSocket(url, { protocol, token: {} }).on('connect_error', resolve),
    );
    expect(error.message).toContain(advice);
  }
  const newer = createServer((_, response) => response.end(`{"protocol":${PROTOCOL_VERSION + 1}}`));
  await once(newer.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => newer.close().closeAllConnections());
  const api = new ServerApi(`http://127.0.0.1:${(newer.address() as AddressInfo).port}/`);
  await expect(api.info()).rejects.toThrow('Update the game');
});
