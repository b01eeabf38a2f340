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
    /** Puts out a build with a mark on its page and other names for its files. */
    async release() {
      await server.close();
      cpSync(join(folder, 'assets'), join(folder, 'newer'), { recursive: true });
      rmSync(join(folder, 'assets'), { recursive: true });
      for (const file of [join(folder, 'index.html'), join(folder, 'sw.js')]) {
        const text = readFileSync(file, 'utf8').replaceAll('assets/', 'newer/');
        writeFileSync(
          file,
          text.replace('<html', '<html data-new').replaceAll(/\b[0-9a-f]{32}\b/g, 'new'),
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
    expect(await tab.page.locator('[data-new]').count()).toBe(0);

    // The host's own page lies outside the client's scope, and so can watch without holding it.
    await tab.page.goto(new URL('/', url).href);
    const isTakenOver = async (scope: string) => {
      const { waiting, active } = (await navigator.serviceWorker.getRegistration(scope))!;
      return !waiting && active?.state === 'activated';
    };
    await expect.poll(() => tab.page.evaluate(isTakenOver, url)).toBe(true);
    const next = await site.visit(url, profile);
    expect(await next.page.locator('[data-new]').count()).toBe(1);
    await next.isIn('paused');
  });

  it('offers an update only between games, and takes it only when no other tab is open', async () => {
    const { url, release } = await host();
    const profile = await site.profile({ serviceWorkers: 'allow' });
    const tab = await site.visit(`${url}?preset=expert`, profile);
    await cached(tab);
    const offer = /A new version is ready/;
    expect(await tab.button(offer).count()).toBe(0);
    const other = await site.visit(url, profile);
    await tab.page.bringToFront();
    await tab.click('P9');
    await release();
    // The player comes back to the app.
    await tab.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await other.button(offer).waitFor();
    expect(await tab.button(offer).count()).toBe(0);

    await tab.playBlind();
    await tab.press(offer);
    await tab.says('open in another tab');
    await other.page.close();
    const locks = async () =>
      (await navigator.locks.query()).held!.filter(({ name }) => name!.startsWith('tab:'));
    await expect.poll(() => tab.page.evaluate(locks)).toHaveLength(1);
    await tab.press(offer);
    await tab.page.locator('[data-new] .game').waitFor();
  });

  it('has raster icons of the sizes that it names, and no clear corner where a phone cuts its own', async () => {
    const { page } = await site.visit();
    const icons = await page.evaluate(async () => {
      const link = (rel: string) => document.querySelector<HTMLLinkElement>(`[rel=${rel}]`)!.href;
      const manifest = await (await fetch(link('manifest'))).json();
      const apple = { src: link('apple-touch-icon'), sizes: '180x180', purpose: 'iOS' };
      const rasters = [...manifest.icons, apple].filter(({ src }) => src.endsWith('.png'));
      return Promise.all(
        rasters.map(async ({ src, sizes, purpose }) => {
          const image = await createImageBitmap(await (await fetch(src)).blob());
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
          context.drawImage(image, 0, 0);
          const pixel = (x: number, y: number) => context.getImageData(x, y, 1, 1).data;
          const hasFlag = pixel(image.width / 2, image.height * 0.4)[0] === 255;
          const isSound = hasFlag && sizes === `${image.width}x${image.height}`;
          return `${purpose} ${isSound && sizes} ${pixel(0, 0)[3] ? 'square' : 'rounded'}`;
        }),
      );
    });
    expect(icons).toEqual([
      'any 192x192 rounded',
      'any 512x512 rounded',
      'maskable 192x192 square',
      'maskable 512x512 square',
      'iOS 180x180 square',
    ]);
  });
});
