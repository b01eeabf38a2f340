import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { messageOf, MinesweeperError } from '@minesweeper/core';
import sirv from 'sirv';
import { PAGE_POLICY } from './policy.ts';

/** Always the same, since a browser keeps scores by origin. */
export const DEFAULT_PORT = 16463;
const HOST = '127.0.0.1';

export interface ClientServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the built client in `folder` to this machine alone. Port 0 picks a free one. */
export async function serveClient(folder: string, port: number): Promise<ClientServer> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new MinesweeperError(
      'bad-file',
      `The web client is missing from ${folder}. Build it with "pnpm build", or install again.`,
    );
  }
  // sirv lists the folder once and answers from that list, so no request can name another file.
  const sendFile = sirv(folder, { etag: true });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', `${PAGE_POLICY}; frame-ancestors 'none'`);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cache-Control', 'no-cache');
    // No file is large enough to need ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') sendFile(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  await once(server.listen(port, HOST), 'listening').catch((error: unknown) => {
    throw new Error(listenFailure(port, error), { cause: error });
  });
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function listenFailure(port: number, error: unknown): string {
  const wayOut = 'pick another with --port (0 takes any free one)';
  return (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    ? `Port ${port} is in use. If Minesweeper is already running, open http://${HOST}:${port}/; if not, ${wayOut}.`
    : `Cannot listen on port ${port} (${messageOf(error)}): ${wayOut}.`;
}
