import { createServer, type RequestListener, type Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import express from 'express';
import { sql } from 'kysely';
import { destination, pino, type Logger } from 'pino';
import { BoardWorkers } from './boards/board-workers.ts';
import { openDatabase, type DatabasePlace } from './database/open-database.ts';
import type { LiveServices } from './games/live-game.ts';
import { MoveWriter } from './games/move-writer.ts';
import { Monitor } from './monitor.ts';
import { apiRoutes } from './network/api.ts';
import type { AccessOptions, Gateway } from './network/gateway.ts';
import { RaceRooms } from './network/race-rooms.ts';
import { RateLimits } from './network/rate-limits.ts';
import { connectRedis, type RedisLink } from './network/redis.ts';
import { acceptSockets, createSocketServer } from './network/sockets.ts';
import { sweep } from './sweep.ts';
import { DEFAULT_TIMINGS, type Timings } from './timings.ts';

export interface ServerOptions extends DatabasePlace, AccessOptions {
  readonly redis?: string;
  /** The URL of a module that exports `dealBoard`, for the worker threads. */
  readonly boardWorker: string;
  /** Answers whatever is not the server's own: the web client's files. */
  readonly clientFiles?: RequestListener;
  readonly timings?: Partial<Timings>;
  /** By default, JSON lines on stderr. */
  readonly log?: Logger;
}

export interface GameServer {
  /** Not yet listening. */
  readonly http: HttpServer;
  close(): Promise<void>;
}

export async function createGameServer(options: ServerOptions): Promise<GameServer> {
  const { log = pino(destination(2)) } = options;
  const timings = { ...DEFAULT_TIMINGS, ...options.timings };
  const db = await openDatabase(options);
  let redis: RedisLink | undefined;
  try {
    if (options.redis) redis = await connectRedis(options.redis, log);
  } catch (error) {
    await db.destroy();
    throw error;
  }

  const io = createSocketServer();
  const monitor = new Monitor(log);
  const boards = new BoardWorkers(options.boardWorker);
  const services: LiveServices = {
    db,
    timings,
    moves: new MoveWriter(db),
    dealBoard: (request) => boards.deal(request),
    progressed: (game, progress) => rooms.noteProgress(game, progress),
    raceChanged(code) {
      rooms.refresh(code);
      if (redis) io.serverSideEmit('race-changed', code);
    },
  };
  const rooms: RaceRooms = new RaceRooms(io, services, monitor.report);
  const gateway: Gateway = { ...options, services, monitor, limits: new RateLimits(redis?.client) };
  if (redis) io.adapter(redis.adapter);
  io.on('race-changed', (code: string) => rooms.refresh(code));
  acceptSockets(io, gateway, rooms);
  monitor.gauge('minesweeper_sockets', 'Open sockets.', () => io.sockets.sockets.size);
  monitor.gauge('minesweeper_races', 'Races that have a socket here.', () => rooms.size);

  const http = createServer(createApp(gateway, redis, options.clientFiles));
  io.attach(http);

  const closing = new AbortController();
  const repeat = async (everyMs: number, work: () => unknown): Promise<void> => {
    const { signal } = closing;
    while (await sleep(everyMs, true, { signal }).catch(() => false)) {
      await Promise.resolve().then(work).catch(monitor.report);
    }
  };
  const chores = [
    repeat(timings.tickMs, () => rooms.sendProgress()),
    repeat(timings.tickMs, () => sweep(services, monitor.report)),
    repeat(4 * timings.tickMs, () => rooms.catchUp()),
    repeat(timings.presenceMs / 3, () => rooms.confirmPresence()),
  ];

  return {
    http,
    async close() {
      closing.abort();
      const closed = io.close();
      http.closeAllConnections();
      await Promise.allSettled([closed, boards.close(), ...chores]);
      redis?.close();
      await db.destroy();
    },
  };
}

function createApp(
  gateway: Gateway,
  redis: RedisLink | undefined,
  clientFiles: RequestListener | undefined,
): RequestListener {
  const { services, monitor } = gateway;
  const app = express().disable('x-powered-by').disable('etag');
  app.use('/api', apiRoutes(gateway));
  app.get('/healthz', async (_request, response) => {
    const database = await sql`select 1`.execute(services.db).then(
      () => true,
      () => false,
    );
    // Without Redis the server still serves, so a load balancer should keep it.
    const health = { ok: database, database, redis: redis && redis.client.status === 'ready' };
    response.status(database ? 200 : 503).json(health);
  });
  app.get('/metrics', async (_request, response) => {
    response.type(monitor.registry.contentType).send(await monitor.registry.metrics());
  });
  if (clientFiles) app.use(clientFiles);
  return app;
}
