import { once } from 'node:events';
import type { Socket } from 'node:net';
import { Command } from '@minesweeper/core';
import { RemoteGame, RemoteRace, ServerApi } from '@minesweeper/protocol/client';
import { expect, onTestFinished, test } from 'vitest';
import {
  connect,
  eventually,
  gameOf,
  open,
  over,
  refused,
  runningRace,
  seatAll,
  settled,
  signUp,
  startRanked,
} from './rig/players.ts';
import { metric, startServer, WALLED } from './rig/servers.ts';

const MINE = [3, 0] as const;

test('a host who was long away from the lobby can still play when a guest starts the race', async () => {
  const { url, db } = await startServer();
  const [ada, bob] = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
  const { code } = await seatAll([ada], { seats: 2 });
  ada.connection.close();
  await eventually(async () => expect(await metric(url, 'minesweeper_races')).toBe(0));
  const tenMinutesAgo = Date.now() - 600_000;
  await db.updateTable('seats').set({ presence: 'away', present_until: tenMinutesAgo }).execute();
  await gameOf(bob, await RemoteRace.join(bob.connection, code));

  const back = { ...ada, connection: await connect(url, ada) };
  const game = await gameOf(back, await RemoteRace.join(back.connection, code));
  await open(game, ...WALLED.safe);
  expect(game.end?.state).toBe('won');
});

test('a loser cannot undo the ratings by coming back as a bot', async () => {
  const { url } = await startServer();
  const [ada, bob] = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
  const { code, races, games } = await runningRace([ada, bob]);
  await open(games[1], MINE);
  const asBot = await connect(url, { token: bob.token, bot: true });
  await RemoteRace.join(asBot, code);
  await open(games[0], ...WALLED.safe);
  const { standings } = await over(races[0]);
  expect(standings.map(({ bot, ratingChange }) => [bot, Math.sign(ratingChange ?? 0)])).toEqual([
    [false, 1],
    [false, -1],
  ]);
});

test('a bot only watches a race that a person began under its name', async () => {
  const { url } = await startServer();
  const [ada, bob] = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
  const { code, games } = await runningRace([ada, bob]);
  const asBot = await connect(url, { token: bob.token, bot: true });
  await expect(RemoteGame.attach(asBot, games[1].id)).rejects.toMatchObject(refused('not-seated'));
  expect((await RemoteRace.join(asBot, code)).seat).toBeUndefined();
});

test('a player who deletes themselves mid-race still counts for the winner’s rating', async () => {
  const { url, db } = await startServer();
  const [ada, bob] = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
  const { races, games } = await runningRace([ada, bob]);
  await bob.api.deleteMe();
  await open(games[0], ...WALLED.safe);
  expect((await over(races[0])).standings.map(({ rating }) => rating)).toEqual([1662, undefined]);
  expect(await db.selectFrom('seats').select('parting_rating').distinct().execute()).toEqual([
    { parting_rating: null },
  ]);
});

test('leaving with a lead loses the rounds that are not played', async () => {
  const { url } = await startServer();
  const [ada, bob] = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
  const { races, games } = await runningRace([ada, bob], { rounds: 3 });
  await open(games[1], ...WALLED.safe);
  await races[1].leave();
  await open(games[0], ...WALLED.safe);
  const { standings } = await over(races[0]);
  expect(standings.map(({ name, points, rating }) => [name, points, rating])).toEqual([
    ['Ada', 2, 1662],
    ['Bob', 1, 1338],
  ]);
});

test('giving up does not overtake the winning move before it', async () => {
  const game = await startRanked(await signUp((await startServer()).url, 'Ada'), 'daily');
  for (const [x, y] of [[1, 1], ...WALLED.safe]) game.send(Command.open(x, y));
  await game.resign();
  expect(game.end?.state).toBe('won');
});

test('a ranked game that was never touched gets its full time when it is taken up', async () => {
  const { url, db } = await startServer();
  const ada = await signUp(url, 'Ada');
  const dueAfterReturn = async () => {
    const due_at = Date.now() + 600_000;
    await db.updateTable('games').set({ due_at }).execute();
    await startRanked(ada, 'expert');
    return (
      (await db.selectFrom('games').select('due_at').executeTakeFirstOrThrow()).due_at! - due_at
    );
  };
  const game = await startRanked(ada, 'expert');
  expect(await dueAfterReturn()).toBeGreaterThan(5 * 3600_000);
  await open(game, [8, 8]);
  expect(await dueAfterReturn()).toBe(0);
});

test('the daily board takes no move once its replays are open, even before a sweep', async () => {
  const { url, db } = await startServer({ timings: { tickMs: 600_000 } });
  const ada = await signUp(url, 'Ada');
  await startRanked(ada, 'daily');
  await db
    .updateTable('games')
    .set({ due_at: Date.now() - 1 })
    .execute();
  const game = await startRanked(ada, 'daily');
  await open(game, [1, 1], ...WALLED.safe);
  expect(game.end?.state).toBe('stopped');
  expect((await ada.api.leaderboard({ level: 'daily' })).entries).toEqual([]);
});

test('nobody can take the name of a second or later built-in bot', async () => {
  const api = new ServerApi((await startServer()).url);
  for (const name of ['Fast bot 2', 'slow bot 15', 'Steady bot lO'])
    await expect(api.signUp(name)).rejects.toMatchObject(refused('name-taken'));
  expect((await api.signUp('Fast botanist')).name).toBe('Fast botanist');
});

test('a chord that opens cells and a mine is answered with numbers and the end', async () => {
  const { url } = await startServer();
  const ada = await signUp(url, 'Ada');
  const game = await startRanked(ada, 'daily');
  await open(game, [1, 1], [4, 0]);
  for (const y of [0, 1]) game.send(Command.flag(5, y));
  await settled(game);
  const chord = { game: game.id, seq: 5, action: 'chord', x: 4, y: 0 } as const;
  expect(await ada.connection.ask('game:move', chord)).toMatchObject({
    opened: [[4, 1, 3]],
    end: { state: 'lost' },
  });
});

test('a socket that asks and never reads is closed before its answers pile up', async () => {
  const { url, http } = await startServer();
  const upgraded = once(http, 'upgrade');
  const connection = await connect(url);
  // A corked socket holds back what is written, as one does whose other end has stopped reading.
  const socket = (await upgraded)[1] as Socket;
  socket.cork();
  onTestFinished(() => void socket.destroy());
  const refusals = async () => {
    const text = await (await fetch(`${url}metrics`)).text();
    const counts = [...text.matchAll(/^minesweeper_refusals_total\S* (\d+)$/gm)];
    return counts.reduce((sum, [, count]) => sum + Number(count), 0);
  };
  const isOpen = async () =>
    connection.trouble === undefined && (await metric(url, 'minesweeper_sockets')) > 0;
  const move = { game: 'none', seq: 1, action: 'open', x: 0, y: 0 } as const;
  for (let batch = 1; batch <= 10 && (await isOpen()); batch++) {
    for (let i = 0; i < 299; i++) connection.ask('game:move', move).catch(() => {});
    connection.ask('game:attach', { game: 'none' }).catch(() => {});
    await eventually(async () =>
      expect((await refusals()) >= 300 * batch || !(await isOpen())).toBe(true),
    );
  }
  expect(await isOpen()).toBe(false);
});
