import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, dirname, join } from 'node:path';
import { scratchFolder } from '@minesweeper/testing';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const NOBODY = 65534;

function find(program: string, ...folders: string[]): string | undefined {
  const paths = [...folders, ...(process.env.PATH ?? '').split(delimiter)];
  return paths.map((folder) => join(folder, program)).find(existsSync);
}

// Debian keeps the server's programs off the PATH.
const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
const initdb = find('initdb', ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')));
const redisServer = find('redis-server') ?? find('valkey-server');

export const missingBackends = [
  !initdb && 'PostgreSQL (initdb)',
  !redisServer && 'Redis (redis-server)',
].filter(Boolean);

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A server on loopback that can be stopped without warning, and started again on the same port. */
function restartable(
  url: string,
  launch: () => ChildProcess,
  ready: RegExp,
  signal: NodeJS.Signals,
) {
  let child: ChildProcess | undefined;
  return {
    url,
    async start(): Promise<void> {
      if (child) return;
      const started = (child = launch());
      let output = '';
      await new Promise<void>((resolve, reject) => {
        const hear = (chunk: Buffer) => ready.test((output += chunk)) && resolve();
        started.stdout?.on('data', hear);
        started.stderr?.on('data', hear);
        started.on('close', () => reject(new Error(`${url} did not start:\n${output}`)));
      });
    },
    async stop(): Promise<void> {
      const running = child;
      child = undefined;
      if (running?.kill(signal)) await once(running, 'close');
    },
  };
}

export async function makePostgres() {
  const folder = scratchFolder();
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(
    initdb!,
    ['-D', 'data', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const port = await freePort();
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F'];
  const launch = () => spawn(join(dirname(initdb!), 'postgres'), args, options);
  return restartable(
    `postgres://test@127.0.0.1:${port}/postgres`,
    launch,
    /ready to accept/,
    'SIGQUIT',
  );
}

export async function makeRedis() {
  const port = await freePort();
  const args = [
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--save',
    '',
    '--dir',
    scratchFolder(),
  ];
  return restartable(
    `redis://127.0.0.1:${port}`,
    () => spawn(redisServer!, args),
    /Ready to accept/,
    'SIGKILL',
  );
}
