import { makeCode, type Layout } from '@minesweeper/formats/code';
import { drawGrid } from '@minesweeper/testing';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
} from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, inject, it } from 'vitest';
import { serveClient, type ClientServer } from '../../src/server/serve.ts';
import { builtClient, chromiumPath, NO_BROWSER } from './chromium.ts';
import { Tab, watchForSlips } from './tab.ts';

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** Opening A4 shows `OPENED`. */
export const FIELD = drawGrid('m...m', '.....', '...m.', '.....');
export const OPENED = ['*****', '111**', '001**', '001**'];

export interface Site {
  readonly url: string;
  /** A new browser profile. */
  profile(options?: BrowserContextOptions): Promise<BrowserContext>;
  /** Opens the client, at a query or a whole address, and waits for its board. */
  visit(address?: string, within?: BrowserContextOptions | BrowserContext): Promise<Tab>;
  /** Opens this layout, by its link. */
  play(layout?: Layout, within?: BrowserContextOptions | BrowserContext): Promise<Tab>;
}

/**
 * A suite with the built client in Chromium. Any uncaught error, breach of the page's policy or
 * request to another host fails the test in which it happens.
 */
export function inBrowser(title: string, define: (site: Site) => void): void {
  if (!chromiumPath) {
    if (process.env.CI)
      return void it(title, () => expect.fail(`CI needs a browser: ${NO_BROWSER}`));
    process.stderr.write(`Skipped the browser tests of "${title}": ${NO_BROWSER}\n`);
    return void it.skip(title);
  }
  let browser: Browser;
  let server: ClientServer;
  const faults: string[] = [];

  const site: Site = {
    get url() {
      return server.url;
    },
    async profile(options) {
      const context = await browser.newContext({
        viewport: { width: 1100, height: 720 },
        serviceWorkers: 'block',
        ...options,
      });
      context.setDefaultTimeout(30_000);
      await context.addInitScript(watchForSlips);
      context.on('weberror', (error) => faults.push(`${error.error().stack}`));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
          faults.push(request.url());
      });
      return context;
    },
    async visit(address = '', within = {}) {
      const context = 'newPage' in within ? within : await site.profile(within);
      const page = await context.newPage();
      await page.goto(new URL(address, server.url).href);
      await page.locator('[aria-busy=false] .cell').first().waitFor();
      return new Tab(page);
    },
    async play(layout = { grid: FIELD }, within) {
      const tab = await site.visit(`?code=${makeCode(layout)}`, within);
      await tab.hasSize(layout.grid.width, layout.grid.height);
      return tab;
    },
  };

  describe(title, () => {
    beforeAll(async () => {
      [browser, server] = await Promise.all([
        chromium.connect(inject('browserAddress')),
        serveClient(builtClient, 0),
      ]);
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(() => Promise.all([browser.close(), server.close()]));
    define(site);
  });
}
