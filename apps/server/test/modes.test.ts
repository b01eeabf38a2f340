import { LEVELS } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { OnlinePlayer, OnlineServer, race, ranked } from '@minesweeper/play/online';
import { exportHistory } from '@minesweeper/storage/history';
import { expect, onTestFinished, test } from 'vitest';
import { openWindow } from '../../../packages/play/test/window.ts';
import { device, SAFE, SPEC } from './rig/devices.ts';
import { eventually } from './rig/players.ts';
import { startProxy } from './rig/proxy.ts';
import { startServer } from './rig/servers.ts';

test('a race goes from its lobby to a review and a rematch, through the Session’s state alone', async () => {
  const { url } = await startServer();
  const [ada, bob] = [await device(url, 'Ada'), await device(url, 'Bob')];
  await ada.do({ type: 'enter', mode: race(ada.player, SPEC) });
  expect([ada.state.phase, ada.choices()]).toEqual([
    'waiting',
    ['slow', 'steady', 'fast', 'leave'],
  ]);
  const code = ada.code();
  await bob.do({ type: 'enter', mode: race(bob.player, code) });
  expect([bob.headline(), bob.table()]).toEqual([
    'Ada will start the race.',
    ['Ada|host', 'Bob|you'],
  ]);
  const eve = await openWindow();
  await eve.do({
    type: 'enter',
    mode: race(await OnlineServer.open(eve.store, { server: url }), code),
  });
  await bob.do({ type: 'enter', mode: race(bob.player, code) });
  expect(bob.said()).toBe('You are there already.');

  await eventually(() => expect(ada.choices()).toContain('start'));
  await ada.choose('start');
  await Promise.all([ada.reaches('playing'), bob.reaches('playing')]);
  expect(ada.state.offers).toEqual([]);
  await bob.do('D4');
  await bob.reaches('lost');
  expect([bob.state.ending?.grid, bob.state.offers, await bob.history()]).toEqual([
    undefined,
    [],
    [],
  ]);
  await ada.do(...SAFE);
  await eventually(() =>
    expect([ada.headline(), bob.headline()]).toEqual(['You win the race!', 'Ada wins the race.']),
  );
  await eventually(() => expect(english(eve.state.sheet!.headline!)).toBe('Ada wins the race.'));
  expect([eve.state.phase, bob.table()[1]]).toEqual(['waiting', '2|Bob|you|mine at 52%']);
  await eventually(async () =>
    expect(await bob.history()).toMatchObject([
      { player: 'Bob', outcome: 'lost', origin: 'online' },
    ]),
  );
  expect(bob.state.ending?.grid?.isMine(6, 0)).toBe(true);

  await bob.choose('games');
  await bob.choose('game1');
  expect(bob.state.report).toMatchObject({
    type: 'review',
    record: { player: 'Ada', outcome: 'won' },
  });
  await ada.choose('rematch');
  expect(ada.headline()).toBe('The race starts when one more player joins.');
  await bob.do('new');
  await Promise.all([ada.reaches('playing'), bob.reaches('playing')]);
  expect(ada.title()).not.toContain(code);

  await bob.do({ type: 'level', spec: LEVELS.beginner });
  expect(bob.asked()).toContain('gives up your seat');
  await bob.do('yes');
  await eventually(() => expect(ada.table()[1]).toBe('Bob|left|stopped at 52%'));
});

test('a slow or broken link shows, and a closed window gets its game back', async () => {
  const { url } = await startServer();
  const proxy = await startProxy(url, { delayMs: 30 });
  onTestFinished(proxy.close);
  const ada = await device(proxy.url, 'Ada');
  await ada.do({ type: 'enter', mode: race(ada.player, { ...SPEC, seats: 2, rounds: 2 }) });
  const code = ada.code();
  await ada.choose('slow');
  await ada.reaches('playing');

  await ada.do({ type: 'flag', cell: { x: 3, y: 0 } }, SAFE[0]);
  const looks = () => [ada.state.scene.lookAt(3, 0), ada.state.scene.lookAt(4, 0)];
  expect(looks()).toEqual(['flag', 'pressed']);
  proxy.drop();
  await new Promise<void>((resolve) =>
    ada.session.subscribe(
      ({ warning }) => warning && english(warning).startsWith('Reconnecting') && resolve(),
    ),
  );
  await eventually(() => expect([looks(), ada.state.warning]).toEqual([['flag', 2], undefined]));

  await ada.session.close();
  const again = await device(proxy.url, 'ada', { store: ada.store });
  await again.do({ type: 'enter', mode: race(again.player, code) });
  await again.reaches('playing');
  expect([again.state.scene.lookAt(3, 0), again.state.clicks]).toEqual(['flag', 3]);
  await again.do(...SAFE);
  await eventually(() =>
    expect([again.title(), again.state.phase]).toEqual([
      expect.stringContaining('round 2 of 2'),
      'playing',
    ]),
  );
  await again.player.collectGames();
  expect(await again.history()).toMatchObject([{ outcome: 'won' }]);
});

test('a lost daily board joins the history when its day is over, and no export holds a token', async () => {
  const { url, db } = await startServer();
  const ada = await device(url, 'Ada');
  await ada.do({ type: 'enter', mode: ranked(ada.player, 'daily') }, 'A1');
  expect(ada.said()).toContain('B2');
  await ada.do('B2');
  await ada.reaches('playing');
  await ada.do('D4');
  await ada.reaches('lost');
  await ada.player.collectGames();
  expect([await ada.history(), ada.state.ending?.grid]).toEqual([[], undefined]);
  await db.updateTable('games').set({ public_at: 0 }).execute();
  await OnlinePlayer.signIn(ada.player.server, 'Ada');
  expect(await ada.history()).toMatchObject([{ outcome: 'lost' }]);

  const { token } = (await ada.player.server.findAccount('Ada'))!;
  for await (const line of exportHistory(ada.store)) expect(line).not.toContain(token);
});

test('a ranked win is told with its place, and a new game gives the old one up', async () => {
  const { url } = await startServer();
  const [ada, bob] = [await device(url, 'Ada'), await device(url, 'Bob')];
  await ada.do({ type: 'enter', mode: ranked(ada.player, 'daily') }, 'B2');
  await ada.reaches('playing');
  await ada.do(...SAFE);
  await eventually(() =>
    expect(ada.said()).toMatch(/^You cleared the board in .* place 1 on today/),
  );

  await bob.do({ type: 'enter', mode: ranked(bob.player, 'expert') }, 'H8');
  await bob.reaches('playing');
  await bob.do('new');
  expect([bob.title(), bob.state.phase, bob.said()]).toEqual(['Ranked: Expert', 'ready', '']);
  await eventually(async () =>
    expect(await bob.history()).toMatchObject([{ outcome: 'unfinished' }]),
  );
});

test('whoever comes to a full lobby is told why they only watch', async () => {
  const { url } = await startServer();
  const [ada, bob] = [await device(url, 'Ada'), await device(url, 'Bob')];
  await ada.do({ type: 'enter', mode: race(ada.player, SPEC) });
  for (let bots = 0; bots < 15; bots++) await ada.choose('slow');
  await bob.do({ type: 'enter', mode: race(bob.player, ada.code()) });
  expect(bob.state.sheet?.lines?.map((line) => english(line))).toEqual([
    'You are watching.',
    'Every seat in this race is taken.',
  ]);
});

test('two who share a computer both enter the table of the daily board', async () => {
  const { url } = await startServer();
  const ada = await device(url, 'Ada');
  for (const window of [ada, await device(url, 'Bob', { store: ada.store })]) {
    await window.do({ type: 'enter', mode: ranked(window.player, 'daily') }, 'B2');
    await window.reaches('playing');
    await window.do(...SAFE);
    await window.reaches('won');
  }
  const { entries } = await ada.player.api.leaderboard({ level: 'daily' });
  expect(entries.map(({ name }) => name).sort()).toEqual(['Ada', 'Bob']);
});
