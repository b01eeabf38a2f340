import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { messageOf, MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/server';
import serveStatic from 'serve-static';
import { GAME_SERVER_MARK } from './game-server-mark.ts';
import { PAGE_POLICY } from './policy.ts';

/** Always the same, since a browser keeps scores by origin. */
export const DEFAULT_PORT = 16463;
const LOOPBACK = '127.0.0.1';

export interface ClientServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the built client in `folder` to this machine alone. Port 0 picks a free one. */
export async function serveClient(folder: string, port: number): Promise<ClientServer> {
  const server = createServer(clientFiles(folder));
  return {
    url: httpUrl(LOOPBACK, await listen(server, LOOPBACK, port)),
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Answers requests for the built client. Beside a game server, its page says that races are on. */
export function clientFiles(folder: string, { withGameServer = false } = {}): RequestListener {
  const index = join(folder, 'index.html');
  if (!existsSync(index)) throw new MinesweeperError('bad-file', text.clientMissing({ folder }));
  const markedPage =
    withGameServer &&
    readFileSync(index, 'utf8').replace('</head>', `<meta name="${GAME_SERVER_MARK}" />$&`);
  // No file is large enough to need ranges.
  const sendFile = serveStatic(folder, {
    acceptRanges: false,
    cacheControl: false,
    redirect: false,
  });
  return (request, response) => {
    response.setHeader('Content-Security-Policy', `${PAGE_POLICY}; frame-ancestors 'none'`);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cache-Control', 'no-cache');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (markedPage && /^\/(index\.html)?(\?|$)/.test(request.url ?? '')) {
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(markedPage);
    } else {
      sendFile(request, response, (error) => {
        if (response.headersSent) response.destroy();
        else response.writeHead(error?.status ?? 404).end();
      });
    }
  };
}

/** Gives the port, which the system picks if it is 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const message =
      cause.code === 'EADDRINUSE'
        ? text.portInUse({ port: String(port), url: httpUrl(LOOPBACK, port) })
        : text.cannotListen({ port: String(port), reason: messageOf(cause) });
    throw new MinesweeperError('server', message, { cause });
  });
  return (server.address() as AddressInfo).port;
}

export function httpUrl(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}
