import { createBot } from '@minesweeper/bots';
import { Command, LEVELS, type CellPair } from '@minesweeper/core';
import type { RaceSettings } from '@minesweeper/protocol';
import {
  Connection,
  playRemotely,
  RemoteGame,
  RemoteRace,
  ServerApi,
  type ConnectionOptions,
} from '@minesweeper/protocol/client';
import { onTestFinished, vi } from 'vitest';

export async function connect(url: string, options?: ConnectionOptions): Promise<Connection> {
  const connection = new Connection(url, options);
  onTestFinished(() => connection.close());
  return connection.ready();
}

export async function signUp(url: string, name: string, { bot = false, via = url } = {}) {
  const { token } = await new ServerApi(url).signUp(name);
  const connection = await connect(via, { token, bot });
  return { name, token, connection, api: new ServerApi(url, token) };
}

export type TestPlayer = Awaited<ReturnType<typeof signUp>>;

/** Opens a race, and seats the players in this order. It starts unless `seats` says otherwise. */
export async function seatAll(players: TestPlayer[], settings: Partial<RaceSettings> = {}) {
  const asked = { ...LEVELS.intermediate, seats: players.length, ...settings };
  const { code } = await players[0].connection.ask('race:create', asked);
  const races: RemoteRace[] = [];
  for (const { connection } of players) races.push(await RemoteRace.join(connection, code));
  return { code, races };
}

export async function gameOf({ connection }: TestPlayer, race: RemoteRace, round = 1) {
  const { game } = await race.until((view) => view.round === round && race.myRound);
  return RemoteGame.attach(connection, game);
}

/** A race under way, with each player's game. */
export async function runningRace(players: TestPlayer[], settings: Partial<RaceSettings> = {}) {
  const { code, races } = await seatAll(players, settings);
  const games = await Promise.all(players.map((player, i) => gameOf(player, races[i])));
  return { code, races, games };
}

export async function startRanked(
  { connection }: TestPlayer,
  level: 'beginner' | 'expert' | 'daily',
) {
  return RemoteGame.attach(connection, (await connection.ask('ranked:start', { level })).game);
}

/** Waits for something that has to happen. The limit only guards against a hang. */
export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 100_000, interval: 25 });
}

export async function settled(game: RemoteGame): Promise<void> {
  await vi.waitUntil(() => game.settled, { timeout: 100_000, interval: 5 });
}

export async function open(game: RemoteGame, ...cells: CellPair[]): Promise<void> {
  for (const [x, y] of cells) game.send(Command.open(x, y));
  await settled(game);
}

export function solve(game: RemoteGame) {
  return playRemotely(createBot('safest'), game);
}

/** Opens every hidden cell in turn, which no board of a standard level survives. */
export async function blunder(game: RemoteGame): Promise<void> {
  const hidden = game.view.cells().filter(({ x, y }) => game.view.cellAt(x, y) === 'hidden');
  await open(game, ...hidden.map(({ x, y }): CellPair => [x, y]));
}

export function over(race: RemoteRace) {
  return race.until((view) => view.state === 'over' && view);
}

/** Matches the rejection of a request that the server refused. */
export function refused(refusal: string) {
  return { name: 'Refused', refusal };
}
