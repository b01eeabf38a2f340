import { Command, LEVELS } from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import { RemoteGame, RemoteRace, ServerApi } from '@minesweeper/protocol/client';
import { describe, expect, test } from 'vitest';
import {
  connect,
  eventually,
  gameOf,
  open,
  over,
  refused,
  runningRace,
  seatAll,
  signUp,
} from './rig/players.ts';
import { metric, startServer, WALLED } from './rig/servers.ts';

const MINE = [3, 0] as const;

async function serverWith(names: string[], timings = {}) {
  const server = await startServer({ timings });
  return { ...server, players: await Promise.all(names.map((name) => signUp(server.url, name))) };
}

describe('a race', () => {
  test('ranks wins by time, then losses by the share cleared, and keeps every game', async () => {
    const { url, players } = await serverWith(['Ada', 'Bob', 'Cy', 'Di', 'Ed']);
    const { code, races, games } = await runningRace(players);
    for (const { view } of games)
      expect(view.toPosition().rows).toEqual(['002****', '003****', '003****', '002****']);
    await open(games[0], MINE);
    await open(games[3], ...WALLED.safe);
    await open(games[1], ...WALLED.safe);
    await open(games[2], [4, 0], MINE);
    await open(games[4], MINE);

    const { standings } = await over(races[0]);
    expect(standings.map(({ name, place, won, cleared }) => [name, place, won, cleared])).toEqual([
      ['Di', 1, true, 1],
      ['Bob', 2, true, 1],
      ['Cy', 3, false, 13 / 23],
      ['Ada', 4, false, 12 / 23],
      ['Ed', 4, false, 12 / 23],
    ]);
    const api = new ServerApi(url);
    expect((await api.race(code.toLowerCase())).standings).toEqual(standings);
    for (const { name, timeMs, clicks, won, rounds } of standings) {
      const record = parseRecord(await api.game(rounds[0].game));
      expect(record).toMatchObject({ player: name, timeMs, outcome: won ? 'won' : 'lost' });
      expect(record.clicks.left).toBe(clicks);
    }
    expect((await api.ratings()).entries.slice(0, 3).map(({ name }) => name)).toEqual([
      'Di',
      'Bob',
      'Cy',
    ]);
    expect(standings.map(({ ratingChange }) => Math.sign(ratingChange!))).toEqual([
      1, 1, 0, -1, -1,
    ]);
  });

  test('adds up rounds, and a rematch starts when everyone has asked for it', async () => {
    const { players } = await serverWith(['Ada', 'Bob']);
    const { races } = await seatAll(players, { rounds: 3 });
    for (const [round, winner] of [0, 1, 1].entries()) {
      await open(await gameOf(players[1 - winner], races[1 - winner], round + 1), MINE);
      await open(await gameOf(players[winner], races[winner], round + 1), ...WALLED.safe);
    }
    const { standings } = await over(races[0]);
    expect(standings.map(({ name, points }) => [name, points])).toEqual([
      ['Bob', 2],
      ['Ada', 1],
    ]);

    const codes = await Promise.all(races.map((race) => race.rematch()));
    expect(codes[0]).toBe(codes[1]);
    expect((await RemoteRace.join(players[0].connection, codes[0])).view.state).toBe('waiting');
    const { view } = await RemoteRace.join(players[1].connection, codes[0]);
    expect(view).toMatchObject({ state: 'running', settings: { rounds: 3 } });
  });

  test('shows progress to others, and ends at the limit after the first win', async () => {
    const { url, players } = await serverWith(['Ada', 'Bob'], { graceMs: 100 });
    const { code, races, games } = await runningRace(players);
    const watcher = await RemoteRace.join(await connect(url), code, true);
    await open(games[1], [4, 0]);
    await watcher.until(({ standings }) =>
      standings.some(({ rounds }) => rounds[0].cleared === 0.56),
    );
    await open(games[0], ...WALLED.safe);
    expect((await over(races[1])).standings[1].rounds[0]).toMatchObject({
      state: 'stopped',
      cleared: 13 / 23,
    });
    await open(games[1], [4, 1]);
    expect([games[1].end?.state, games[1].view.cellAt(4, 1)]).toEqual(['stopped', 'hidden']);
  });

  test('lets one person race built-in bots, which are not waited for and not rated', async () => {
    const { url, players } = await serverWith(['Ada']);
    const { races } = await seatAll(players, { seats: undefined });
    await expect(races[0].start()).rejects.toMatchObject(refused('too-few'));
    await races[0].addBot('fast');
    await races[0].addBot('slow');
    await races[0].start();
    const game = await gameOf(players[0], races[0]);
    await races[0].until(({ standings }) =>
      standings.some(({ bot, rounds }) => bot && rounds[0].cleared > 0.52),
    );
    await open(game, MINE);
    const { standings } = await over(races[0]);
    const bots = standings.filter(({ bot }) => bot);
    expect(standings[2]).toMatchObject({ name: 'Ada', place: 3 });
    expect(bots.map(({ won }) => won)).toEqual([true, true]);
    const { moves } = parseRecord(await new ServerApi(url).game(bots[0].rounds[0].game));
    for (let i = 1; i < moves.length; i++)
      expect(moves[i].timeMs - moves[i - 1].timeMs).toBeGreaterThan(100);
    expect((await new ServerApi(url).ratings()).entries).toEqual([]);
  });

  test('rates programs apart from people', async () => {
    const { url, players } = await serverWith(['Ada']);
    for (const name of ['Deep', 'Blue']) players.push(await signUp(url, name, { bot: true }));
    const { races, games } = await runningRace(players);
    await open(games[1], ...WALLED.safe);
    for (const game of [games[0], games[2]]) await open(game, MINE);
    await over(races[0]);
    expect((await players[0].api.ratings()).entries).toEqual([]);
    const { entries } = await players[0].api.ratings({ bots: true });
    expect(entries.map(({ name }) => name)).toEqual(['Deep', 'Blue']);
  });

  test('gives a latecomer a view and no seat', async () => {
    const { players } = await serverWith(['Ada', 'Bob', 'Cy']);
    const { code } = await runningRace(players.slice(0, 2));
    const late = await RemoteRace.join(players[2].connection, code);
    expect([late.seat, late.view.standings.length]).toEqual([undefined, 2]);
  });
});

describe('a rematch', () => {
  async function afterRace(...names: string[]) {
    const { db, players } = await serverWith(names, { presenceMs: 600_000 });
    const { code, races, games } = await runningRace(players.slice(0, 3));
    for (const game of games) await open(game, MINE);
    const rematch = await races[0].rematch();
    const join = (index: number) => RemoteRace.join(players[index].connection, rematch);
    return { db, code, join };
  }

  test('takes in a newcomer, and still waits for its own players', async () => {
    const { join } = await afterRace('Ada', 'Bob', 'Cy', 'Di');
    for (const index of [0, 3, 1]) expect((await join(index)).view.state).toBe('waiting');
    const { view, seat } = await join(2);
    expect([view.state, view.standings.length, seat]).toEqual(['running', 4, 2]);
  });

  test('does not wait for a player who has gone since it opened', async () => {
    const { db, code, join } = await afterRace('Ada', 'Bob', 'Cy');
    await join(0);
    const bobs = await join(1);
    const { due_at } = await db
      .selectFrom('races')
      .select('due_at')
      .where('rematch_of', '=', code)
      .executeTakeFirstOrThrow();
    expect(due_at).toBeLessThanOrEqual(Date.now() + 600_000);
    await db.updateTable('seats').set({ present_until: 0 }).where('name', '=', 'Cy').execute();
    await db.updateTable('races').set({ due_at: 0 }).where('rematch_of', '=', code).execute();
    expect(
      await bobs.until(({ state, standings }) => state === 'running' && standings),
    ).toHaveLength(2);
  });
});

describe('what a client claims', () => {
  test('counts for nothing: a time, a result, a seat or the host’s rights', async () => {
    const { players } = await serverWith(['Ada', 'Bob']);
    const [ada, bob] = players.map(({ connection }) => connection);
    const { code, races } = await seatAll(players, { seats: undefined });
    const claims = { seat: 0, host: true, timeMs: 1, at: 0, won: true, end: { state: 'won' } };
    await expect(bob.ask('race:start', { code, ...claims })).rejects.toMatchObject(
      refused('not-host'),
    );
    await ada.ask('race:start', { code });
    const [adas, bobs] = await Promise.all(players.map((player, i) => gameOf(player, races[i])));

    const move = { seq: 1, action: 'open', x: 3, y: 0, ...claims } as const;
    for (const event of ['game:attach', 'game:resign'] as const)
      await expect(bob.ask(event, { game: adas.id })).rejects.toMatchObject(refused('no-game'));
    await expect(bob.ask('game:move', { game: adas.id, ...move })).rejects.toMatchObject(
      refused('out-of-step'),
    );
    await new Promise((resolve) => setTimeout(resolve, 60));
    const { end } = await bob.ask('game:move', { game: bobs.id, ...move });
    expect(end?.state).toBe('lost');
    expect(end?.timeMs).toBeGreaterThanOrEqual(50);
    await open(adas, ...WALLED.safe);
    expect(adas.end?.state).toBe('won');
  });

  test('a second window cannot undo a mine that the first has hit', async () => {
    const { url, players } = await serverWith(['Ada', 'Bob']);
    const { games } = await runningRace(players);
    const second = await RemoteGame.attach(await connect(url, players[0]), games[0].id);
    await open(games[0], MINE);
    await open(second, [4, 0]);
    expect([second.end?.state, second.view.cellAt(4, 0)]).toEqual(['lost', 'hidden']);
  });
});

describe('when people go', () => {
  test('the next player becomes the host, and a race goes on without one who leaves', async () => {
    const timings = { presenceMs: 600_000, awayMs: 50 };
    const { db, players } = await serverWith(['Ada', 'Bob', 'Cy', 'Di'], timings);
    const { races } = await seatAll(players, { seats: undefined });
    await races[0].leave();
    players[1].connection.close();
    await db.updateTable('seats').set({ present_until: 0 }).where('name', '=', 'Bob').execute();
    await races[2].until(() => races[2].isHost);
    await races[2].start();
    await gameOf(players[3], races[3]);
    await races[3].leave();
    await open(await gameOf(players[2], races[2]), ...WALLED.safe);
    const { standings } = await over(races[2]);
    expect(standings.map(({ name, rounds }) => [name, rounds[0].state]).slice(1)).toEqual([
      ['Bob', 'stopped'],
      ['Di', 'stopped'],
    ]);
  });

  test('a player whose socket is gone shows as away, and one who stays does not', async () => {
    const { players } = await serverWith(['Ada', 'Bob'], { presenceMs: 300 });
    const { races } = await seatAll(players, { seats: undefined });
    players[0].connection.close();
    const presences = () => races[1].view.standings.map(({ presence }) => presence);
    await eventually(() => expect(presences()).toEqual(['away', 'here']));
  });

  test('idle rounds end, unstarted races expire, and the server keeps nothing of them', async () => {
    const timings = {
      roundMs: 300,
      roundMsPerCell: 0,
      rankedGameMs: 100,
      keepMovesMs: 200,
    };
    const { url, db, players } = await serverWith(['Ada', 'Bob'], timings);
    const { races, games } = await runningRace(players);
    games[0].send(Command.flag(...MINE));
    expect((await over(races[0])).standings.map(({ place }) => place)).toEqual([1, 1]);
    const { code } = await players[0].connection.ask('race:create', LEVELS.beginner);
    const anHourAgo = Date.now() - 3600_000;
    await db
      .updateTable('races')
      .set({ created_at: anHourAgo, due_at: anHourAgo })
      .where('code', '=', code)
      .execute();
    await players[0].connection.ask('ranked:start', { level: 'expert' });
    for (const { connection } of players) connection.close();

    await eventually(async () => {
      expect(
        await db.selectFrom('races').select('code').where('code', '=', code).execute(),
      ).toEqual([]);
      expect(await db.selectFrom('moves').selectAll().execute()).toEqual([]);
      expect(await db.selectFrom('games').select('state').execute()).toHaveLength(2);
      expect(await db.selectFrom('rounds').select('round').execute()).toEqual([]);
      expect([
        await metric(url, 'minesweeper_races'),
        await metric(url, 'minesweeper_sockets'),
      ]).toEqual([0, 0]);
    });
  });

  test('those who wait in a lobby are told when it expires', async () => {
    const { db, players } = await serverWith(['Ada']);
    const { races } = await seatAll(players, { seats: 2 });
    await db.updateTable('races').set({ created_at: 0, due_at: 0 }).execute();
    await expect(over(races[0])).rejects.toMatchObject(refused('no-race'));
  });
});
