import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtCommand, scratchFolder } from '@minesweeper/testing';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../../src/database/open-database.ts';
import { createGameServer, type ServerOptions } from '../../src/game-server.ts';

/**
 * A wall of mines parts what the start opens from what it leaves hidden. `farMine` lies where no
 * number beside the wall can tell of it.
 *
 *     . . . m . . F
 *     . S . m . . .
 *     . . . m . . .
 *     . . . m . . .
 */
export function walledBoard(farMine: [number, number] = [6, 0]) {
  const mines = [[3, 0], [3, 1], [3, 2], [3, 3], farMine];
  const safe = [4, 5, 6]
    .flatMap((x) => [0, 1, 2, 3].map((y): [number, number] => [x, y]))
    .filter(([x, y]) => x !== farMine[0] || y !== farMine[1]);
  const deal = {
    spec: { width: 7, height: 4, mines: 5 },
    rules: { firstMove: 'opening', cascade: true, noGuess: true },
    start: [1, 1],
    source: mines.map(([x, y]) => y * 7 + x),
  };
  return { deal, safe, opening: 52, solution: safe.map(([x, y], i) => [x, y, 55 + 4 * i]) };
}

export const WALLED = walledBoard();

/** A server in this process, on a real socket, that deals one known board and waits only briefly. */
export async function startServer(options: Partial<ServerOptions> = {}, board = WALLED) {
  const data = scratchFolder();
  const worker = join(data, 'worker.mjs');
  writeFileSync(worker, `export const dealBoard = () => (${JSON.stringify(board)});`);
  const create = () =>
    createGameServer({
      data,
      boardWorker: pathToFileURL(worker).href,
      log: pino({ level: 'silent' }),
      ...options,
      timings: { countdownMs: 20, tickMs: 20, ...options.timings },
    });
  let server = await create();
  await once(server.http.listen(0, '127.0.0.1'), 'listening');
  const db = await openDatabase({ data });
  onTestFinished(async () => {
    await server.close();
    await db.destroy();
  });
  const { http } = server;
  const urlOf = () => `http://127.0.0.1:${(server.http.address() as AddressInfo).port}/`;
  /** Gives the new address, for a proxy to follow. The old port may have been taken meanwhile. */
  const restart = async () => {
    await server.close();
    server = await create();
    await once(server.http.listen(0, '127.0.0.1'), 'listening');
    return urlOf();
  };
  return { url: urlOf(), data, db, http, restart };
}

/** The built command, as a process of its own. */
export function spawnCommand(args: readonly string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [builtCommand, ...args], {
    env: { ...process.env, MINESWEEPER_HOME: scratchFolder(), ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close').then(([status]) => status as number | null);
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), exited);
  onTestFinished(async () => void (await kill()));
  /** The first match in what it has printed, as soon as there is one. */
  const printed = async (pattern: RegExp): Promise<RegExpExecArray> => {
    for (let ended = false; ;) {
      const match = pattern.exec(output.stdout);
      if (match) return match;
      if (ended) throw new Error(`It ended without ${pattern}:\n${output.stdout}${output.stderr}`);
      ended = await Promise.race([
        once(child.stdout, 'data').then(() => false),
        exited.then(() => true),
      ]);
    }
  };
  return { child, output, exited, kill, printed };
}

export async function spawnServer(args: readonly string[] = [], env?: Record<string, string>) {
  const command = spawnCommand(['serve', '--port', '0', '--countdown', '0', ...args], env);
  const [, url] = await command.printed(/^(http.*)\n/);
  return { ...command, url };
}

export async function metric(url: string, name: string): Promise<number> {
  const text = await (await fetch(`${url}metrics`)).text();
  return Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)?.[1]);
}
