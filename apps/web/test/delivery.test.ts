import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@minesweeper/testing';
import { expect, it, onTestFinished } from 'vitest';
import { serveClient } from '../src/server/serve.ts';
import { builtClient } from './rig/chromium.ts';
import { inBrowser } from './rig/site.ts';
import { firstPlayFiles } from './rig/sizes.ts';
import type { Tab } from './rig/tab.ts';

/** A host with a copy of the client under a sub-path. */
async function host() {
  const root = scratchFolder();
  const folder = join(root, 'games', 'mines');
  cpSync(builtClient, folder, { recursive: true });
  writeFileSync(join(root, 'index.html'), 'Another site');
  let server = await serveClient(root, 0);
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= server.close());
  onTestFinished(stop);
  return {
    url: `${server.url}games/mines/`,
    stop,
    /** Puts out a build with another title and other names for its files. */
    async release() {
      await server.close();
      cpSync(join(folder, 'assets'), join(folder, 'newer'), { recursive: true });
      rmSync(join(folder, 'assets'), { recursive: true });
      for (const file of [join(folder, 'index.html'), join(folder, 'sw.js')]) {
        const text = readFileSync(file, 'utf8').replaceAll('assets/', 'newer/');
        writeFileSync(
          file,
          text.replace('<title>', '<title>New ').replaceAll(/\b[0-9a-f]{32}\b/g, 'new'),
        );
      }
      server = await serveClient(root, Number(new URL(server.url).port));
    },
  };
}

function cached({ page }: Tab): Promise<unknown> {
  return expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
}

inBrowser('delivery', (site) => {
  it('needs only the page, one script and one style sheet to be played', async () => {
    const tab = await site.visit('?preset=expert');
    await tab.hasSize(30, 16);
    await tab.click('P9');
    await tab.isIn('playing');
    const loaded = await tab.page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname.slice(1)),
    );
    expect(loaded.filter((name) => /\.(js|css)$/.test(name)).sort()).toEqual(
      firstPlayFiles().slice(1).sort(),
    );
    const policy = tab.page.locator('meta[http-equiv=Content-Security-Policy]');
    expect(await policy.getAttribute('content')).toMatch(/^default-src 'self';(?!.*unsafe)/);
  });

  it('can be installed from a sub-path, and then does everything with its host gone', async () => {
    const { url, stop } = await host();
    const profile = await site.profile({ serviceWorkers: 'allow' });
    const first = await site.visit(url, profile);
    await cached(first);
    const cdp = await profile.newCDPSession(first.page);
    const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
    // A test's profile is a private one, which is the one reason that may stand.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await cdp.send('Network.clearBrowserCache');
    await stop();

    const tab = await site.visit(`${url}?daily`, profile);
    await tab.says('The daily board of');
    await tab.playBlind();
    await tab.panel('r');
    await tab.reads('.summary', /\w/);
    await tab.drop({ 'board.txt': 'm..\n...' });
    await tab.backInGame();
    await tab.hasSize(3, 2);
  });

  it('deletes the offline copy of version 1.0, and no other cache of the host', async () => {
    const { url } = await host();
    const profile = await site.profile({ serviceWorkers: 'allow' });
    const page = await profile.newPage();
    await page.goto(new URL('/', url).href);
    const [old, neighbour] = [url, `${url}other/`].map(
      (scope) => `minesweeper ${scope} 9bd614dba324`,
    );
    for (const name of [old, neighbour])
      await page.evaluate(async (name) => void (await caches.open(name)), name);
    await cached(await site.visit(url, profile));
    await expect.poll(() => page.evaluate(() => caches.keys())).not.toContain(old);
    expect(await page.evaluate(() => caches.keys())).toContain(neighbour);
  });

  it('lets an update wait until the old version’s tabs are closed', async () => {
    const { url, release } = await host();
    const profile = await site.profile({ serviceWorkers: 'allow' });
    const tab = await site.visit(`${url}?preset=expert`, profile);
    await cached(tab);
    await tab.click('P9');
    await release();
    await tab.page.evaluate(
      async () => void (await (await navigator.serviceWorker.ready).update()),
    );
    const waiting = async () => !!(await navigator.serviceWorker.ready).waiting;
    await expect.poll(() => tab.page.evaluate(waiting)).toBe(true);
    await tab.keys('i');
    await tab.says('Ask again');
    await tab.counts('clicks', 1);
    expect(await tab.page.title()).toBe('Minesweeper');

    // The host's own page lies outside the client's scope, and so can watch without holding it.
    await tab.page.goto(new URL('/', url).href);
    const isTakenOver = async (scope: string) => {
      const { waiting, active } = (await navigator.serviceWorker.getRegistration(scope))!;
      return !waiting && active?.state === 'activated';
    };
    await expect.poll(() => tab.page.evaluate(isTakenOver, url)).toBe(true);
    const next = await site.visit(url, profile);
    expect(await next.page.title()).toBe('New Minesweeper');
    await next.isIn('paused');
  });
});
