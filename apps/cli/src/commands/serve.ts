import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MinesweeperError } from '@minesweeper/core';
import { format, listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/server';
import { parseServerAddress } from '@minesweeper/protocol';
import type * as Server from '@minesweeper/server';
import { dataFolder } from '@minesweeper/storage/node';
import { clientFiles, httpUrl, listen } from '@minesweeper/web/server';
import { Option, type Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { countArgument } from '../shell/board-options.ts';
import { printLine } from '../shell/output.ts';

const DEFAULT_PORT = 16464;
const MAX_PORT = 65535;
const MAX_COUNTDOWN_SECONDS = 15;

interface ServeFlags {
  readonly host: string;
  readonly port: number;
  readonly data?: string;
  readonly database?: string;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly joinKey?: string;
  readonly proxies: number;
  readonly countdown: number;
  readonly grace: number;
}

/** `--public-url` can also be given as MINESWEEPER_PUBLIC_URL, and so on. */
function option(flags: string, about: Message): Option {
  const made = new Option(flags, format(about));
  return made.env(`MINESWEEPER_${made.name().replaceAll('-', '_').toUpperCase()}`);
}

function numberOption(
  flags: string,
  about: Message,
  what: Message,
  usual: number,
  most: number,
): Option {
  return option(flags, about)
    .argParser(countArgument(what, 0, most))
    .default(usual);
}

export function define(command: Command): void {
  command
    .description(format(text.about()))
    .addOption(option('--host <address>', text.host()).default('127.0.0.1'))
    .addOption(numberOption('--port <number>', text.port(), text.thePort(), DEFAULT_PORT, MAX_PORT))
    .addOption(option('--data <folder>', text.data()))
    .addOption(option('--public-url <url>', text.publicUrl()))
    .addOption(option('--join-key <key>', text.joinKey()))
    .addOption(option('--database <url>', text.database()))
    .addOption(option('--redis <url>', text.redis()))
    .addOption(numberOption('--proxies <count>', text.proxies(), text.theProxies(), 0, 9))
    .addOption(
      numberOption(
        '--countdown <seconds>',
        text.countdown(),
        text.theCountdown(),
        3,
        MAX_COUNTDOWN_SECONDS,
      ),
    )
    .addOption(numberOption('--grace <seconds>', text.grace(), text.theGrace(), 60, 3600))
    .action(serve);

  const operate = (
    usage: string,
    about: Message,
    argument: Message,
    act: (server: typeof Server, place: Server.DatabasePlace, value: string) => Promise<Message>,
  ): void => {
    const [name, placeholder] = usage.split(' ');
    command
      .command(name)
      .description(format(about))
      .argument(placeholder, format(argument))
      .addOption(option('--data <folder>', text.data()))
      .addOption(option('--database <url>', text.database()))
      .action(async (value: string, own: Partial<ServeFlags>, subcommand: Command) => {
        // An option may stand before or after the subcommand's name, and beats the environment.
        const pick = (key: 'data' | 'database'): string | undefined =>
          subcommand.getOptionValueSource(key) === 'cli'
            ? own[key]
            : command.opts<ServeFlags>()[key];
        const place = placeOf({ data: pick('data'), database: pick('database') });
        await printLine(format(await act(await import('@minesweeper/server'), place, value)));
      });
  };
  operate(
    'remove-player <name>',
    text.aboutRemovePlayer(),
    text.playerArgument(),
    (server, place, name) =>
      server.removePlayerNamed(place, name).then((name) => text.removedPlayer({ name })),
  );
  operate('remove-game <id>', text.aboutRemoveGame(), text.gameArgument(), (server, place, id) =>
    server.removeGameWithId(place, id).then(() => text.removedGame({ id })),
  );
  operate('backup <file>', text.aboutBackup(), text.backupArgument(), (server, place, file) =>
    server.backUp(place, file).then(() => text.backedUp({ file })),
  );
}

function placeOf({ data, database }: Partial<ServeFlags>): Server.DatabasePlace {
  checkUrl('--database', database, /^postgres(ql)?:/, 'postgres://user:password@host/name');
  return { database, data: resolve(data || join(dataFolder(), 'server')) };
}

/** Commander would repeat a bad value in its error, and these may hold a password. */
function checkUrl(option: string, url: string | undefined, scheme: RegExp, example: string): void {
  if (!url || (scheme.test(url) && URL.canParse(url))) return;
  throw new MinesweeperError('bad-option', text.wrongScheme({ option, example }));
}

async function serve(flags: ServeFlags): Promise<void> {
  const { host, redis, joinKey, proxies } = flags;
  checkUrl('--redis', redis, /^rediss?:/, 'redis://host:6379');
  if (redis && !flags.database) throw new MinesweeperError('bad-option', text.redisNeedsDatabase());
  if (joinKey === '') throw new MinesweeperError('bad-option', text.emptyJoinKey());
  const publicUrl = flags.publicUrl ? parseServerAddress(flags.publicUrl).server : undefined;

  let urls: string[] = [];
  const { createGameServer } = await import('@minesweeper/server');
  const folder = fileURLToPath(new URL('web/', import.meta.url));
  const server = await createGameServer({
    ...placeOf(flags),
    ...{ redis, publicUrl, joinKey, proxies },
    networkUrl: () => (isEveryAddress(host) ? urls[0] : undefined),
    clientFiles: clientFiles(folder, { withGameServer: true }),
    boardWorker: new URL('boards-worker.js', import.meta.url).href,
    timings: { countdownMs: 1000 * flags.countdown, graceMs: 1000 * flags.grace },
  });
  try {
    const port = await listen(server.http, host, flags.port);
    urls = hostsFor(host).map((name) => httpUrl(name, port));
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    await announce(publicUrl ? [publicUrl, ...urls] : urls, flags);
    await stopped;
  } finally {
    await server.close();
  }
}

function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** The addresses at which the server answers, the likeliest to be the home network's first. */
function hostsFor(host: string): string[] {
  if (!isEveryAddress(host)) return [host];
  const rank = (address: string): number => Number(!address.startsWith('192.168.'));
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return [...outward.sort((a, b) => rank(a) - rank(b)), '127.0.0.1'];
}

async function announce([url, ...others]: readonly string[], flags: ServeFlags): Promise<void> {
  await printLine(url);
  const isLocal = !flags.publicUrl && /^(127\.|localhost$|::1$)/.test(flags.host);
  const lines = isLocal
    ? [format(text.runningHere())]
    : [format(text.running()), renderUnicodeCompact(url, { border: 2 })];
  if (others.length > 0) lines.push(format(text.otherAddresses({ addresses: listOf(others) })));
  if (flags.joinKey) lines.push(format(text.keyHint()));
  process.stderr.write(`${lines.join('\n')}\n`);
}
