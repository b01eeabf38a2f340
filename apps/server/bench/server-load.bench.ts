// 500 players in races of 10 on Expert, each making 5 moves a second, against one process on SQLite.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Board, Command, Grid, LEVELS } from '@minesweeper/core';
import { scratchFolder } from '@minesweeper/testing';
import { report, reportRatio } from '@minesweeper/testing/bench';
import type { Socket } from 'socket.io-client';
import type { Deal } from '../src/boards/deal.ts';
import { openDatabase } from '../src/database/open-database.ts';
import { connect, runGameServer, runServer, signUp, startRace, type Running } from './processes.ts';

const PLAYERS = 500;
const SEATS = 10;
const MOVE_GAP_MS = 200;
const WARM_UP_MOVES = 25;
/** The two servers take turns, so that both meet the same machine. */
const TURNS = 3;
const MOVES_A_TURN = 25;

interface Racer {
  readonly game: string;
  readonly commands: readonly Command[];
}

/** Two opens for each flag, all correct, so that no game ends and every move changes the board. */
function commandsFor({ spec, source, start = [0, 0] }: Deal): Command[] {
  const grid = Grid.fromIndices(spec.width, spec.height, source as number[]);
  const board = new Board(grid);
  board.apply(Command.open(...start));
  const mines = grid.mines();
  const commands: Command[] = [];
  for (const { x, y } of board.view.cells()) {
    if (grid.isMine(x, y) || !board.apply(Command.open(x, y)).opened) continue;
    commands.push(Command.open(x, y));
    const mine = commands.length % 3 === 2 && mines.pop();
    if (mine) commands.push(Command.flag(mine.x, mine.y));
  }
  return commands;
}

/** Sends moves `from` to `to` on time, whether or not earlier ones have been answered. */
async function play(server: Running, sockets: Socket[], racers: Racer[], from: number, to: number) {
  const waits: number[] = [];
  const before = await server.probe();
  const began = performance.now();
  const playAll = racers.map(async ({ game, commands }, player) => {
    const answers: Promise<void>[] = [];
    for (let i = from; i < to; i++) {
      const due = began + (i - from + ((player * 37) % PLAYERS) / PLAYERS) * MOVE_GAP_MS;
      await sleep(due - performance.now());
      const sent = performance.now();
      const answer = sockets[player].emitWithAck('game:move', { game, seq: i + 1, ...commands[i] });
      answers.push(
        answer.then(({ error }) => void (error || waits.push(performance.now() - sent))),
      );
    }
    await Promise.all(answers);
  });
  await Promise.all(playAll);
  return { waits, cpuMs: (await server.probe()).cpuMs - before.cpuMs };
}

const data = scratchFolder();
const servers = [
  await runGameServer(data),
  await runServer([fileURLToPath(new URL('echo-server.js', import.meta.url))]),
];
const sockets: Socket[][] = [[], []];
for (let player = 0; player < PLAYERS; player++) {
  sockets[0].push(await connect(servers[0].url, player, await signUp(servers[0].url, player)));
  sockets[1].push(await connect(servers[1].url, player));
}
const db = await openDatabase({ data });
const racers: Racer[] = [];
for (let first = 0; first < PLAYERS; first += SEATS) {
  const seated = sockets[0].slice(first, first + SEATS);
  const games = await startRace(seated, LEVELS.expert);
  await Promise.all(games.map((game, seat) => seated[seat].emitWithAck('game:attach', { game })));
  const row = db.selectFrom('games').select('deal').where('id', '=', games[0]);
  const commands = commandsFor(JSON.parse((await row.executeTakeFirstOrThrow()).deal ?? ''));
  racers.push(...games.map((game) => ({ game, commands })));
}

const totals = servers.map(() => ({ waits: [] as number[], cpuMs: 0 }));
for (const [side, server] of servers.entries())
  await play(server, sockets[side], racers, 0, WARM_UP_MOVES);
for (let turn = 0; turn < TURNS; turn++) {
  const from = WARM_UP_MOVES + turn * MOVES_A_TURN;
  for (const [side, server] of servers.entries()) {
    const { waits, cpuMs } = await play(server, sockets[side], racers, from, from + MOVES_A_TURN);
    totals[side] = { waits: totals[side].waits.concat(waits), cpuMs: totals[side].cpuMs + cpuMs };
  }
}

const [game, echo] = totals;
const quantile = ({ waits }: typeof game, share: number): number =>
  waits.toSorted((a, b) => a - b)[Math.floor(share * waits.length)];
const stored = await db
  .selectFrom('moves')
  .select(db.fn.countAll<number>().as('count'))
  .executeTakeFirstOrThrow();
const timed = PLAYERS * TURNS * MOVES_A_TURN;
report({
  what: 'From move to answer, p99',
  value: quantile(game, 0.99),
  unit: ' ms',
  atMost: 50,
  detail: `median ${quantile(game, 0.5).toFixed(1)} ms; the echo's p99 is ${quantile(echo, 0.99).toFixed(1)} ms`,
});
const lost = timed - game.waits.length + (timed + PLAYERS * WARM_UP_MOVES - stored.count);
report({
  what: 'Moves unanswered or not stored',
  value: lost,
  unit: '',
  atMost: 0,
  detail: `of ${timed}`,
});
reportRatio('Server CPU against a bare echo', game.cpuMs, echo.cpuMs, 2.5);
report({ what: 'Server CPU for a move', value: (1000 * game.cpuMs) / timed, unit: ' µs' });
report({ what: 'Server memory', value: (await servers[0].probe(true)).rss / 2 ** 20, unit: ' MB' });

for (const socket of sockets.flat()) socket.close();
await Promise.all([db.destroy(), ...servers.map((server) => server.stop())]);
