// Servers in processes of their own, so that their CPU and memory can be told from the load's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PROTOCOL_VERSION } from '@minesweeper/protocol';
import { builtCommand, scratchFolder } from '@minesweeper/testing';
import { io, type Socket } from 'socket.io-client';

/** Answers the parent with the CPU time so far and, if asked to collect first, the memory in use. */
const PROBE = `data:text/javascript,process.on('message', async (collect) => {
  for (let i = 0; collect && i < 3; i++) { gc(); await new Promise((done) => setTimeout(done, 100)); }
  const { user, system } = process.cpuUsage();
  process.send({ cpuMs: (user + system) / 1000, ...process.memoryUsage() });
})`;

export interface Running {
  readonly url: string;
  probe(collect?: boolean): Promise<{ cpuMs: number; heapUsed: number; rss: number }>;
  stop(): Promise<unknown>;
}

/** Runs a Node program that prints its URL. */
export async function runServer(args: readonly string[]): Promise<Running> {
  const child = spawn(process.execPath, ['--expose-gc', '--import', PROBE, ...args], {
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  process.once('exit', () => child.kill('SIGKILL'));
  const [line] = await once(child.stdout as NodeJS.ReadableStream, 'data');
  return {
    url: String(line).trim(),
    async probe(collect = false) {
      child.send(collect);
      return (await once(child, 'message'))[0];
    },
    stop() {
      child.kill('SIGTERM');
      child.disconnect();
      return once(child, 'exit');
    },
  };
}

/** The built server. It takes the load for a proxy's, so that each player has an address of their own. */
export function runGameServer(data: string = scratchFolder()): Promise<Running> {
  return runServer([
    builtCommand,
    'serve',
    '--port',
    '0',
    '--countdown',
    '0',
    '--proxies',
    '1',
    '--data',
    data,
  ]);
}

export function headersOf(player: number): Record<string, string> {
  return { 'X-Forwarded-For': `198.18.${player >> 8}.${player & 255}` };
}

export async function signUp(url: string, player: number): Promise<string> {
  const response = await fetch(`${url}api/players`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headersOf(player) },
    body: JSON.stringify({ name: `Player ${player}` }),
  });
  return ((await response.json()) as { token: string }).token;
}

export async function connect(url: string, player: number, token?: string): Promise<Socket> {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    auth: { protocol: PROTOCOL_VERSION, token },
    extraHeaders: headersOf(player),
  });
  await new Promise((resolve, reject) =>
    socket.on('connect', () => resolve(socket)).on('connect_error', reject),
  );
  return socket;
}

/** Seats the sockets in a new race, which starts, and gives each one's game. */
export async function startRace(sockets: readonly Socket[], spec: object): Promise<string[]> {
  const { code } = await sockets[0].emitWithAck('race:create', { ...spec, seats: sockets.length });
  let joined;
  for (const socket of sockets) joined = await socket.emitWithAck('race:join', { code });
  const standings: { seat: number; rounds: { game: string }[] }[] = joined.race.standings;
  return standings.toSorted((a, b) => a.seat - b.seat).map(({ rounds }) => rounds[0].game);
}
