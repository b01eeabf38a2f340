import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@minesweeper/testing';
import { build } from 'esbuild';
import { chromium, type Page } from 'playwright-core';
import { chromiumPath } from '../../../apps/web/test/rig/chromium.ts';
import type { api as pageApi } from './page.ts';

declare global {
  const api: typeof pageApi;
}

export const hasBrowser = chromiumPath !== undefined;

/** Chromium with a profile on disk, as a player's has, and a page on loopback that has `api`. */
export async function openSite() {
  const entryPoints = [fileURLToPath(new URL('page.ts', import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    write: false,
    logLevel: 'error',
  });
  const server = createServer(({ url }, response) => {
    response.setHeader(
      'content-type',
      `text/${url === '/' ? 'html' : 'javascript'}; charset=utf-8`,
    );
    response.end(url === '/' ? '<script src="page.js"></script>' : outputFiles[0].text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const context = await chromium.launchPersistentContext(scratchFolder(), {
    executablePath: chromiumPath,
  });
  return {
    origin,
    async openTab(): Promise<Page> {
      const page = await context.newPage();
      await page.goto(origin);
      return page;
    },
    async close(): Promise<void> {
      await context.close();
      server.close();
    },
  };
}
