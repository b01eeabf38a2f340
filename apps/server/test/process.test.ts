import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS } from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import { ServerApi } from '@minesweeper/protocol/client';
import { runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, onTestFinished, test } from 'vitest';
import { blunder, connect, over, refused, runningRace, signUp, solve } from './rig/players.ts';
import { startProxy } from './rig/proxy.ts';
import { spawnServer, startServer } from './rig/servers.ts';

test('after kill -9, ends that were told are stored and games under way go on', async () => {
  const data = scratchFolder();
  const first = await spawnServer(['--data', data]);
  const proxy = await startProxy(first.url);
  onTestFinished(proxy.close);
  const players = [await signUp(proxy.url, 'Ada'), await signUp(proxy.url, 'Bob')];
  const { races, games } = await runningRace(players, LEVELS.expert);
  const solving = solve(games[1]);
  games[0].subscribe(() => games[0].end && first.child.kill('SIGKILL'));
  await blunder(games[0]);
  await first.exited;
  expect(games[1].end).toBeUndefined();

  const second = await spawnServer(['--data', data]);
  proxy.target = second.url;
  expect((await solving).state).toBe('won');
  const { standings } = await over(races[0]);
  expect(standings[1]).toMatchObject({ name: 'Ada', timeMs: games[0].end?.timeMs });
  expect(parseRecord(await players[0].api.game(games[1].id)).clicks).toEqual(games[1].clicks);

  const copy = scratchFolder();
  expect(runCommand(['serve', 'backup', join(copy, 'server.db'), '--data', data]).status).toBe(0);
  const restored = await spawnServer(['--data', copy]);
  expect(
    (await new ServerApi(restored.url).race(races[0].view.code)).standings.map(({ name }) => name),
  ).toEqual(['Bob', 'Ada']);
});

test('it serves the client and the API on one port, and keeps secrets out of its log and its files', async () => {
  const data = scratchFolder();
  const joinKey = 'open-sesame-7141';
  const server = await spawnServer([], { MINESWEEPER_DATA: data, MINESWEEPER_JOIN_KEY: joinKey });
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(`${server.url}?race=K7MP2Q`)).text()).toContain('minesweeper-server');
  expect(await (await fetch(`${server.url}healthz`)).json()).toEqual({ ok: true, database: true });

  const api = new ServerApi(server.url);
  for (const wrong of [undefined, 'open'])
    await expect(api.signUp('Ada', wrong)).rejects.toMatchObject(refused('key-needed'));
  const { token } = await api.signUp('Ada', joinKey);
  const own = new ServerApi(server.url, token);
  const codes = [(await own.issueCode('transfer')).code, (await own.issueCode('recovery')).code];
  const connection = await connect(server.url, { token });
  await expect(
    connection.ask('race:create', { width: 9, height: 9, mines: 80 }),
  ).rejects.toMatchObject(refused('no-board'));

  const metrics = await (await fetch(`${server.url}metrics`)).text();
  const files = readdirSync(data).map((name) => readFileSync(join(data, name), 'latin1'));
  expect(await server.kill('SIGTERM')).toBe(0);
  const everything = [server.output.stdout, server.output.stderr, metrics, ...files].join();
  expect(everything).toContain('Ada');
  for (const secret of [joinKey, token, ...codes, ...codes.map((code) => code.replaceAll('-', ''))])
    expect(everything).not.toContain(secret);
});

test.each([
  [['--redis', 'redis://SERVER'], 2, '--redis needs --database'],
  [['--database', 'mysql://ada:hunter2@SERVER/x'], 2, '--database takes an address like'],
  [['remove-game', 'x', '--data', 'no-such-folder'], 1, 'There is no server database'],
])('serve %j says what is wrong', async (args, status, sentence) => {
  const { host } = new URL((await startServer()).url);
  const run = runCommand(
    ['serve', '--port', '0', ...args.map((arg) => arg.replace('SERVER', host))],
    { cwd: scratchFolder() },
  );
  expect(run).toMatchObject({ status, stderr: expect.stringContaining(sentence) });
  expect(run.stderr).not.toContain('hunter2');
});
