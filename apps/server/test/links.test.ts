import { Command, totalClicks } from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import { RemoteGame, RemoteRace } from '@minesweeper/protocol/client';
import { expect, onTestFinished, test } from 'vitest';
import { connect, eventually, open, runningRace, settled, signUp } from './rig/players.ts';
import { startProxy } from './rig/proxy.ts';
import { startServer, WALLED } from './rig/servers.ts';

async function raceThroughProxy(delayMs: number) {
  const { url } = await startServer();
  const proxy = await startProxy(url, { delayMs });
  onTestFinished(proxy.close);
  const players = [await signUp(url, 'Ada', { via: proxy.url }), await signUp(url, 'Bob')];
  return { url, proxy, players, ...(await runningRace(players)) };
}

test('on a slow link flags show at once, and opens go out without waiting for answers', async () => {
  const { games, players } = await raceThroughProxy(150);
  const [game] = games;
  game.send(Command.flag(3, 0));
  expect([game.view.cellAt(3, 0), game.view.minesLeft]).toEqual(['flag', 4]);
  for (const [x, y] of WALLED.safe) game.send(Command.open(x, y));
  expect(game.awaited).toHaveLength(WALLED.safe.length);
  await settled(game);
  await open(games[1], [3, 0]);

  // Had each waited for the answer before it, every two would lie a round trip apart.
  const { moves, outcome } = parseRecord(await players[0].api.game(game.id));
  const gaps = moves.slice(2).map(({ timeMs }, i) => timeMs - moves[i + 1].timeMs);
  expect(outcome).toBe('won');
  expect(gaps.filter((gap) => gap >= 300).length).toBeLessThan(gaps.length / 2);
});

test('no move is lost or doubled, however often the link drops', async () => {
  const { proxy, games, players } = await raceThroughProxy(10);
  const [game] = games;
  const flagging = Array.from(
    { length: 60 },
    (_, i) => new Command(i % 2 ? 'unflag' : 'flag', 3, (i >> 1) % 4),
  );
  const sent = [...flagging, Command.open(4, 0), Command.flag(3, 3)];
  const troubles = new Set<string | undefined>();
  players[0].connection.subscribe(() => troubles.add(players[0].connection.trouble?.name));
  for (const [i, command] of sent.entries()) {
    game.send(command);
    // Drops come while moves are on their way there, being stored, and on their way back.
    if (i % 12 !== 5) continue;
    await new Promise((resolve) => setTimeout(resolve, i));
    proxy.drop();
    await eventually(() => expect(players[0].connection.trouble).toBeDefined());
    await eventually(() => expect(players[0].connection.trouble).toBeUndefined());
  }
  await open(game, [3, 0]);
  await open(games[1], [3, 0]);

  const record = parseRecord(await players[0].api.game(game.id));
  expect(record.moves.slice(1, -1).map(Command.from)).toEqual(sent);
  expect(record.clicks).toEqual(game.clicks);
  expect(totalClicks(record.clicks)).toBe(sent.length + 2);
  expect(troubles).toEqual(new Set(['Unreachable', undefined]));
});

test('after a reload the player is in the same game, whose clock ran on', async () => {
  const { url, code, games, players } = await raceThroughProxy(0);
  games[0].send(Command.flag(3, 0));
  await open(games[0], [4, 0]);
  const before = games[0].timeMs;
  players[0].connection.close();
  await new Promise((resolve) => setTimeout(resolve, 200));

  const connection = await connect(url, players[0]);
  const race = await RemoteRace.join(connection, code);
  const game = await RemoteGame.attach(connection, race.myRound!.game);
  expect(game.view.toPosition()).toEqual(games[0].view.toPosition());
  expect(game.clicks).toEqual({ left: 2, right: 1, double: 0 });
  expect(game.timeMs).toBeGreaterThan(before + 150);
  await open(game, ...WALLED.safe);
  expect(game.end?.state).toBe('won');
});
