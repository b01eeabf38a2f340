// From each mode into a game on a server and out again, with something going wrong in between.
import { LEVELS, seededRandom } from '@minesweeper/core';
import { daily, duel, tryAgain, type Coach, type SessionAction } from '@minesweeper/play';
import { race, ranked } from '@minesweeper/play/online';
import { stressSeed } from '@minesweeper/testing';
import { expect, test, vi } from 'vitest';
import { localCoach } from '../../../packages/play/src/coach/solver-side.ts';
import { lesson, puzzles } from '../../../packages/play/src/modes/learn/index.ts';
import { openWindow, seeded } from '../../../packages/play/test/window.ts';
import { boardOf, classroom, device, flagOne, SPEC, type Device } from './rig/devices.ts';
import { eventually, gameOf, open, over, seatAll, signUp } from './rig/players.ts';
import { WALLED } from './rig/servers.ts';

/** Making a board or a puzzle costs more than a crossing, so one of each kind serves. */
const made = new Map<string, Promise<never>>();
const coach: Coach = {
  ask(topic, question, options) {
    if (topic !== 'puzzle' && topic !== 'daily') return localCoach.ask(topic, question, options);
    const asked = topic === 'puzzle' ? { seed: 'one', rating: 600 } : question;
    if (!made.has(topic)) made.set(topic, localCoach.ask(topic, asked as never) as Promise<never>);
    return made.get(topic)!;
  },
};

const DOORS = {
  free: async () => ({ type: 'level', spec: LEVELS.expert }),
  daily: async () => ({ type: 'enter', mode: daily() }),
  duel: async () => ({ type: 'enter', mode: duel({ players: ['Cy', 'Di'] }) }),
  lesson: async () => ({
    type: 'enter',
    mode: lesson('1-2-1', { device: () => 'keys' }),
    keepSave: true,
  }),
  puzzle: async () => ({ type: 'enter', mode: puzzles(), keepSave: true }),
  async replay() {
    const played = await (await (await openWindow({ boards: seeded('a') })).do('E5')).lose();
    return { type: 'enter', mode: tryAgain((await played.history())[0], 1) };
  },
} satisfies Record<string, () => Promise<SessionAction>>;
const MODES = Object.keys(DOORS) as (keyof typeof DOORS)[];
const TROUBLES = ['reload', 'second window', 'dropped link', 'restart', 'reload', 'quit'] as const;

const random = seededRandom(stressSeed('crossings'));
const shuffled = <T>(items: readonly T[]) =>
  items
    .map((item) => ({ item, key: random(1000) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
const crossings = (['race', 'ranked game'] as const).flatMap((online) => {
  const [exits, troubles] = [shuffled(MODES), shuffled(TROUBLES)];
  return MODES.map((from, i) => [from, online, troubles[i], exits[i]] as const);
});

test.each(crossings)('from %s to a %s, through a %s, to %s', async (from, online, trouble, to) => {
  const { server, link, otherWindow, ...room } = await classroom({ coach });
  let { ada } = room;
  await ada.do(await DOORS[from](), 'resume');
  if (ada.state.phase === 'ready' && from !== 'lesson' && from !== 'puzzle') await ada.begin();
  const [local] = await ada.store.saves();
  expect(local === undefined).toBe(from === 'lesson' || from === 'puzzle');
  const localBoard = boardOf(ada);

  const bob = await signUp(link.url, 'Bob');
  const { code, races } = await seatAll([bob], { ...SPEC, seats: 2 });
  const goOnline = async (window: Device) => {
    const mode = online === 'race' ? race(window.player, code) : ranked(window.player, 'expert');
    await window.do({ type: 'enter', mode, keepSave: true });
    if (window.state.phase === 'ready') await window.begin();
    await window.reaches('playing');
    return window;
  };
  await flagOne(await goOnline(ada));
  let board = boardOf(ada);

  if (trouble === 'second window') {
    const second = await goOnline(await otherWindow());
    await flagOne(second);
    await flagOne(second);
    board = boardOf(second);
    await second.session.close();
    await flagOne(ada);
  } else if (trouble === 'reload' || trouble === 'quit') {
    await ada.session.close();
    ada = await otherWindow();
    // A terminal that is started again first takes up the game that was set aside.
    if (trouble === 'quit') await ada.do({ type: 'restore', quiet: true });
    await goOnline(ada);
  } else {
    link.isDown = true;
    if (trouble === 'restart') link.target = await server.restart();
    link.drop();
    link.isDown = false;
    await flagOne(ada);
    board = boardOf(ada);
    expect(ada.said()).toBe('');
  }
  expect([boardOf(ada), ada.state.warning]).toEqual([board, undefined]);

  const door = await DOORS[to]();
  await ada.do(door, 'no');
  await flagOne(ada);
  const { clicks } = ada.state;
  await ada.do(door);
  expect(ada.asked()).toContain('gives up your');
  await ada.do('yes');
  expect(ada.title()).not.toMatch(/Race|Ranked/);

  if (online === 'race') {
    await open(await gameOf(bob, races[0]), ...WALLED.safe);
    expect((await over(races[0])).standings).toMatchObject([
      { name: 'Bob', place: 1 },
      { name: 'Ada', place: 2, presence: 'left', clicks },
    ]);
  }
  await eventually(async () => {
    await ada.player.collectGames();
    expect(await ada.history()).toMatchObject([{ player: 'Ada', outcome: 'unfinished' }]);
  });
  expect((await ada.history())[0].moves).toHaveLength(clicks);
  if (!local) return;
  await ada.do({ type: 'restore', key: local.key }, 'resume');
  expect(boardOf(ada)).toEqual(localBoard);
});

test('a round that begins while its player leaves does not cost them the game they go to', async () => {
  const { link, ada } = await classroom({ coach });
  await ada.do({ type: 'level', spec: LEVELS.expert }, 'H8');
  const [save] = await ada.store.saves();
  await ada.do({ type: 'enter', mode: race(ada.player, { ...SPEC, seats: 2 }), keepSave: true });
  const bob = await device(link.url, 'Bob');
  const code = ada.code();
  const owe = vi.spyOn(ada.player, 'owe');
  const onceRoundHasArrived = async () => {
    await bob.do({ type: 'enter', mode: race(bob.player, code) });
    await eventually(() => expect(owe).toHaveBeenCalled());
    return save;
  };
  await ada.do({ type: 'enter', mode: onceRoundHasArrived }, 'yes', 'resume');
  expect([ada.title(), ada.state.phase, await ada.history()]).toEqual(['Expert', 'playing', []]);
});

test('a ranked game that the server has taken away offers a way out', async () => {
  const { ada } = await classroom({ coach });
  await ada.do({ type: 'enter', mode: ranked(ada.player, 'expert') }, 'H8');
  await ada.reaches('playing');
  await ada.player.delete();
  await flagOne(ada);
  await ada.choose('leave');
  expect([ada.title(), ada.asked()]).toEqual(['Beginner', undefined]);
});

test('leaving a race while the link is down reaches the server when it is back', async () => {
  const { server, link, ada } = await classroom({ coach });
  const { code, races } = await seatAll([await signUp(server.url, 'Bob')], { ...SPEC, seats: 2 });
  await ada.do({ type: 'enter', mode: race(ada.player, code) });
  await ada.reaches('playing');
  link.isDown = true;
  link.drop();
  await eventually(() => expect(ada.state.warning).toBeDefined());
  await ada.do({ type: 'level', spec: LEVELS.beginner }, 'yes');
  expect(ada.title()).toBe('Beginner');
  link.isDown = false;
  await eventually(() =>
    expect(races[0].view.standings).toContainEqual(
      expect.objectContaining({ name: 'Ada', presence: 'left' }),
    ),
  );
});

test('a bot that was being watched neither follows into a race nor can be called into it', async () => {
  const { ada } = await classroom({ coach });
  await ada.do({ type: 'level', spec: LEVELS.expert }, { type: 'bot', bot: 'safest' });
  expect(ada.title()).toContain('safest');
  await ada.do({ type: 'enter', mode: race(ada.player, { ...SPEC, seats: 2 }), keepSave: true });
  await ada.choose('slow');
  await ada.reaches('playing');
  await ada.do({ type: 'bot', bot: 'safest' });
  await flagOne(ada);
  expect([ada.title(), ada.state.bot, ada.state.clicks]).toEqual([
    expect.stringContaining('Race'),
    undefined,
    2,
  ]);
});
