import { pipeline } from 'node:stream/promises';
import {
  codeSchema,
  idSchema,
  leaderboardQuerySchema,
  MAX_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  rankingQuerySchema,
  Refused,
  signUpSchema,
  type ServerInfo,
} from '@minesweeper/protocol';
import express, { type NextFunction, type Request, type Response, type Router } from 'express';
import type { PlayerRow } from '../database/tables.ts';
import { historyLines, publishedRecord } from '../games/records.ts';
import { issueCode, playerWithToken, redeemCode, signUp } from '../players/accounts.ts';
import { removePlayer } from '../players/removal.ts';
import { sameSecret } from '../players/secrets.ts';
import { loadRace } from '../races/race-state.ts';
import { raceView } from '../races/race-view.ts';
import { leaderboard } from '../rankings/leaderboards.ts';
import { ratingTable } from '../rankings/ratings.ts';
import { addressOf, isOwnOrigin } from './callers.ts';
import { parseRequest, type Gateway } from './gateway.ts';

const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** The routes under `/api`. */
export function apiRoutes(gateway: Gateway): Router {
  const { services, limits, monitor, publicUrl, networkUrl, joinKey, proxies = 0 } = gateway;
  const { db, timings } = services;
  const api = express.Router();
  const from = (request: Request): string => addressOf(request, proxies);
  const tokenOf = ({ headers }: Request): string | undefined =>
    headers.authorization?.replace(/^Bearer /i, '');
  const playerOf = (request: Request): Promise<PlayerRow> => playerWithToken(db, tokenOf(request));
  const route = (
    method: 'get' | 'post' | 'delete',
    path: string,
    answer: (request: Request) => object | Promise<object>,
  ): void => {
    api[method](path, async (request, response) => void response.json(await answer(request)));
  };

  api.use(async (request, response, next) => {
    response.set({ 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' });
    await limits.spend('apiRequests', from(request));
    if (!isOwnOrigin(request, publicUrl)) throw new Refused('foreign-origin');
    next();
  });
  api.use(express.json({ limit: MAX_MESSAGE_BYTES, inflate: false }));

  route('get', '/server', ({ hostname }): ServerInfo => ({
    protocol: PROTOCOL_VERSION,
    needsJoinKey: joinKey !== undefined,
    // A link to 127.0.0.1 would be of no use to the friend who gets it.
    publicUrl: publicUrl ?? (LOOPBACK_HOST.test(hostname) ? networkUrl?.() : undefined),
  }));
  route('post', '/players', async (request) => {
    const asked = parseRequest(signUpSchema, request.body);
    if (joinKey !== undefined) {
      if (!asked.joinKey) throw new Refused('key-needed');
      await limits.guess(from(request), async () => {
        if (!sameSecret(asked.joinKey ?? '', joinKey)) throw new Refused('key-needed');
      });
    }
    await limits.spend('signUps', from(request));
    return signUp(db, asked.name);
  });
  route('post', '/tokens', (request) => {
    const { code } = parseRequest(codeSchema, request.body);
    return limits.guess(from(request), () => redeemCode(db, code));
  });
  for (const kind of ['transfer', 'recovery'] as const) {
    route('post', `/me/${kind}-code`, async (request) =>
      issueCode(services, (await playerOf(request)).id, kind),
    );
  }
  route('get', '/me', async (request) => ({ name: (await playerOf(request)).name }));
  route('delete', '/me', async (request) => {
    await removePlayer(services, (await playerOf(request)).id);
    return {};
  });
  api.get('/me/history', async (request, response) => {
    const player = await playerOf(request);
    await limits.spend('downloads', player.id);
    await pipeline(historyLines(db, player), response.type('application/jsonl'));
  });

  route('get', '/races/:code', async (request) => {
    const { code } = parseRequest(codeSchema, request.params);
    return raceView(await limits.guess(from(request), () => loadRace(db, code)), timings);
  });
  route('get', '/games/:id', async (request) => {
    const reader = tokenOf(request) ? await playerOf(request) : undefined;
    return publishedRecord(db, parseRequest(idSchema, request.params).id, reader?.id);
  });
  route('get', '/leaderboards/:level', ({ query, params }) =>
    leaderboard(db, parseRequest(leaderboardQuerySchema, { ...query, ...params })),
  );
  route('get', '/ratings', ({ query }) => ratingTable(db, parseRequest(rankingQuerySchema, query)));

  api.use(() => {
    throw new Refused('no-route');
  });
  api.use((error: unknown, _request: Request, response: Response, _next: NextFunction) => {
    // A download that broke off must not look complete.
    if (response.headersSent) return void response.destroy();
    // Express gives a status to what it cannot parse, and to a body that is too large.
    const { status = 500 } = error as { status?: number };
    const isUnreadable = !(error instanceof Refused) && status < 500;
    const refusal = monitor.refusalFor(isUnreadable ? new Refused('malformed') : error);
    response.status(isUnreadable ? status : refusal.status).json(refusal);
  });
  return api;
}
