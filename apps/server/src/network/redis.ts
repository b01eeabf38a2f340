import { messageOf, MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/server';
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { withoutPassword } from '../database/open-database.ts';

const COMMAND_TIMEOUT_MS = 1000;

/** How processes tell each other things quickly. Nothing is lost with it but a little time. */
export interface RedisLink {
  readonly client: Redis;
  readonly adapter: ReturnType<typeof createAdapter>;
  close(): void;
}

export async function connectRedis(url: string, log: Logger): Promise<RedisLink> {
  const shared = {
    lazyConnect: true,
    retryStrategy: (tries: number) => Math.min(100 * tries, 2000),
  };
  const subscriber = new Redis(url, { ...shared, maxRetriesPerRequest: null });
  // What cannot be sent now is out of date later, so nothing waits for Redis to come back.
  const client = new Redis(url, {
    ...shared,
    enableOfflineQueue: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
  });
  let closed = false;
  const close = (): void => {
    closed = true;
    client.disconnect();
    subscriber.disconnect();
  };
  let lastError: unknown;
  for (const connection of [client, subscriber]) {
    connection.on('error', (error) => (lastError = error));
  }
  await Promise.all([client.connect(), subscriber.connect()]).catch((error: unknown) => {
    close();
    const failure = { place: withoutPassword(url), reason: messageOf(lastError ?? error) };
    throw new MinesweeperError('server', text.noRedis(failure));
  });

  let isUp = true;
  client.on('close', () => {
    if (isUp && !closed) log.warn('Redis is away. Races go on, and progress shows late.');
    isUp = false;
  });
  client.on('ready', () => {
    if (!isUp) log.info('Redis is back.');
    isUp = true;
  });
  const adapter = createAdapter(
    unfailing(client, 'publish'),
    unfailing(subscriber, 'subscribe', 'psubscribe', 'unsubscribe', 'punsubscribe'),
    { key: 'minesweeper' },
  );
  return { client, adapter, close };
}

/** The adapter never looks at how its commands end, and Node ends on a rejection nobody catches. */
function unfailing(connection: Redis, ...commands: (keyof Redis)[]): Redis {
  for (const name of commands) {
    const send = (connection[name] as (...values: unknown[]) => Promise<unknown>).bind(connection);
    Object.assign(connection, {
      [name]: (...values: unknown[]) => send(...values).catch(() => {}),
    });
  }
  return connection;
}
