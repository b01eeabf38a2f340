import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cellName } from '@minesweeper/core';
import { jsonLines, repositoryRoot, scratchFolder } from '@minesweeper/testing';
import { expect, test } from 'vitest';
import { spawnCommand, startServer, WALLED } from './rig/servers.ts';

const WINNING_LINE = WALLED.safe.map(([x, y]) => cellName({ x, y })).join(' ');

test('a script, a module’s bot and a spectator share a race, and each gets the result as JSON', async () => {
  const { url } = await startServer({ joinKey: 'club' });
  const host = spawnCommand([
    'race',
    '--server',
    url,
    '--new',
    '--seats',
    '2',
    '--join-key',
    'club',
    '--name',
    'Ada',
    '--json',
  ]);
  host.child.stdin.end(`${WINNING_LINE}\n`);
  const { link, code } = JSON.parse((await host.printed(/^.*\n/))[0]);
  expect(link).toBe(`${url}?race=${code}#key=club`);
  const watcher = spawnCommand(['race', code, '--server', url, '--watch', '--json']);
  const bot = spawnCommand([
    'race',
    link,
    '--bot',
    join(repositoryRoot, 'examples/counting-bot.js'),
    '--json',
  ]);

  const runs = [host, watcher, bot];
  expect(await Promise.all(runs.map(({ exited }) => exited))).toEqual([0, 0, 0]);
  for (const { output } of runs) {
    const [seated, result, ...rest] = jsonLines<{ standings: { name: string }[] }>(output.stdout);
    expect([seated, result, rest]).toMatchObject([{ type: 'race', code }, { type: 'result' }, []]);
    expect(result.standings.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
      { name: 'Ada', bot: false, won: true, cleared: 1, clicks: 8 },
      { name: 'counting-bot', bot: true },
    ]);
  }
});

test('a bot that fails says so and gives up its seat, and a bad link is an error', async () => {
  const { url } = await startServer();
  const file = join(scratchFolder(), 'broken.mjs');
  writeFileSync(
    file,
    'export default { start() {}, finish() {}, nextCommand() { throw new Error("oops"); } };',
  );
  const broken = spawnCommand(['race', '--server', url, '--new', '--seats', '2', '--bot', file]);
  const [link] = await broken.printed(/^http.*(?=\n)/);
  const other = spawnCommand(['race', link, '--bot', 'random']);
  const lost = spawnCommand(['race', `${url}?race=AAAAAA`, '--name', 'Ada']);
  expect(await Promise.all([broken, other, lost].map(({ exited }) => exited))).toEqual([1, 0, 1]);
  expect(broken.output.stderr).toMatch(/^error: The bot broken failed: oops.*\n$/);
  expect(other.output.stdout).toMatch(/broken +bot, left +stopped/);
  expect(lost.output.stderr).toContain('There is no such race');
});

test('a ranked game reaches the leaderboard, and a code takes its player to another device', async () => {
  const { url } = await startServer();
  const [first, second] = [scratchFolder(), scratchFolder()];
  const run = async (home: string, args: string[], input = '') => {
    const command = spawnCommand(['race', ...args], { MINESWEEPER_HOME: home });
    command.child.stdin.end(input);
    expect([await command.exited, command.output.stderr]).toEqual([0, '']);
    return command.output.stdout;
  };
  await run(
    first,
    ['--server', url, '--ranked', 'daily', '--name', 'Ada'],
    `B2\n${WINNING_LINE}\n`,
  );
  expect(await run(first, ['leaderboard', 'daily'])).toMatch(/^1 +Ada +[\d.]+ s +8 /m);
  const { code } = JSON.parse(await run(first, ['player', '--transfer', '--json']));
  await run(second, ['player', '--server', url, '--redeem', code]);
  expect(jsonLines(await run(second, ['player', '--history']))[1]).toMatchObject({
    player: 'Ada',
    outcome: 'won',
  });
});
