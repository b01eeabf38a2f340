// Races of two come and go, each on new sockets. What the server holds afterwards should not grow.
import { setTimeout as sleep } from 'node:timers/promises';
import { LEVELS } from '@minesweeper/core';
import { report } from '@minesweeper/testing/bench';
import { connect, runGameServer, signUp, startRace } from './processes.ts';

const PLAYERS = 200;
const LANES = 4;
/** The limiters forget a socket after two seconds. */
const REST_MS = 3000;

const server = await runGameServer();
const tokens: string[] = [];
for (let player = 0; player < PLAYERS; player++) tokens.push(await signUp(server.url, player));

async function raceOnce(number: number): Promise<void> {
  const players = [2 * number, 2 * number + 1].map((player) => player % PLAYERS);
  const sockets = await Promise.all(
    players.map((player) => connect(server.url, player, tokens[player])),
  );
  const games = await startRace(sockets, LEVELS.beginner);
  const playAll = games.map(async (game, seat) => {
    await sockets[seat].emitWithAck('game:attach', { game });
    await sockets[seat].emitWithAck('game:move', { game, seq: 1, action: 'open', x: seat, y: 0 });
    await sockets[seat].emitWithAck('game:resign', { game });
  });
  await Promise.all(playAll);
  for (const socket of sockets) socket.close();
}

let raced = 0;
async function megabytesAfter(races: number): Promise<{ heap: number; resident: number }> {
  const lane = async (): Promise<void> => {
    while (raced < races) await raceOnce(raced++);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  await sleep(REST_MS);
  const { heapUsed, rss } = await server.probe(true);
  return { heap: heapUsed / 2 ** 20, resident: rss / 2 ** 20 };
}

const readings = [
  await megabytesAfter(500),
  await megabytesAfter(1500),
  await megabytesAfter(2500),
];
for (const kind of ['heap', 'resident'] as const) {
  report({
    what: `Growth of the ${kind} memory over 2,000 races`,
    value: readings[2][kind] - readings[0][kind],
    unit: ' MB',
    detail: `${readings.map((reading) => reading[kind].toFixed(1)).join(', ')} MB after 500, 1,500 and 2,500`,
  });
}
await server.stop();
