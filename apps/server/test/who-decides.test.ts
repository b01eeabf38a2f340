// Who may start a race, and whose win sets the time limit.
import { RemoteRace, type RemoteGame } from '@minesweeper/protocol/client';
import { expect, test } from 'vitest';
import { open, refused, runningRace, seatAll, signUp, type TestPlayer } from './rig/players.ts';
import { startServer, WALLED } from './rig/servers.ts';

const HOUR = 3_600_000;

async function signUpAll(...names: string[]) {
  const timings = { presenceMs: HOUR, graceMs: HOUR, roundMs: 100 * HOUR, botWinMsPerCell: HOUR };
  const { url, db } = await startServer({ timings });
  const players: TestPlayer[] = [];
  for (const name of names) players.push(await signUp(url, name, { bot: name.endsWith('bot') }));
  return { db, players };
}

async function hoursLeftAfterWin(game: RemoteGame, race: RemoteRace) {
  await open(game, ...WALLED.safe);
  await race.until(({ standings }) =>
    standings.some(({ won, rounds }) => won && rounds[0].game === game.id),
  );
  return Math.round(race.view.endsInMs! / HOUR);
}

test('a program’s instant win leaves people their time, until one of them wins', async () => {
  const { players } = await signUpAll('Abot', 'Bob', 'Cy');
  const { races, games } = await runningRace(players, WALLED.deal.spec);
  expect(await hoursLeftAfterWin(games[0], races[2])).toBe(2 * 7 * 4);
  expect(await hoursLeftAfterWin(games[1], races[2])).toBe(1);
});

test('among programs alone, a win starts the limit at once', async () => {
  const { races, games } = await runningRace((await signUpAll('Abot', 'Bbot')).players);
  expect(await hoursLeftAfterWin(games[0], races[1])).toBe(1);
});

test('a person takes over as host before a program, which would never start the race', async () => {
  const { players } = await signUpAll('Ada', 'Abot', 'Bob');
  const { races } = await seatAll(players, { seats: undefined });
  await races[0].leave();
  await expect(races[2].start()).resolves.toBeUndefined();
});

async function rematchOfPupils() {
  const { db, players } = await signUpAll('Teacher', 'Bob', 'Cy', 'Di');
  const { races, games } = await runningRace(players);
  for (const game of games) await open(game, [3, 0]);
  const code = await races[1].rematch();
  const join = (index: number) => RemoteRace.join(players[index].connection, code);
  const [cys, bobs] = [await join(2), await join(1)];
  return { db, join, cys, bobs };
}

test('the host of a race also hosts its rematch, whoever asks first', async () => {
  const { join, cys, bobs } = await rematchOfPupils();
  expect(bobs.view.host).toBeUndefined();
  for (const race of [cys, bobs])
    await expect(race.start()).rejects.toMatchObject(refused('not-host'));
  const teachers = await join(0);
  expect(teachers.isHost).toBe(true);
  await teachers.start();
});

test('a rematch passes to the next player when its host has gone', async () => {
  const { db, bobs } = await rematchOfPupils();
  await db.updateTable('seats').set({ present_until: 0 }).where('name', '=', 'Teacher').execute();
  await db.updateTable('races').set({ due_at: 0 }).where('state', '=', 'waiting').execute();
  await bobs.until(() => bobs.isHost);
  await expect(bobs.start()).resolves.toBeUndefined();
});
