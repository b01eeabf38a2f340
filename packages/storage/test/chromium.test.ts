import { Uint8ArrayWriter, TextReader, ZipWriter } from '@zip.js/zip.js';
import { expect, it as base } from 'vitest';
import { games } from './games.ts';
import { hasBrowser, openSite } from './site.ts';

if (!hasBrowser)
  console.warn('Skipped: the tests of storage in a real browser, since no Chromium was found.');

const it = base
  .extend<{ site: Awaited<ReturnType<typeof openSite>> }>({
    // eslint-disable-next-line no-empty-pattern -- vitest reads which fixtures are used from this pattern.
    site: async ({}, use) => {
      const site = await openSite();
      await use(site);
      await site.close();
    },
  })
  .skipIf(!hasBrowser && !process.env.CI);

it('keeps writes through a reload, two racing tabs and an import in a worker', async ({ site }) => {
  const tabs = [await site.openTab(), await site.openTab()];
  for (let revision = 1; revision <= 3; revision++) {
    const reloaded = tabs[0].waitForEvent('load');
    await tabs[0].evaluate((revision) => {
      void api.store.save({ key: 'duel', revision, mode: { kind: 'duel' } }, api.game(revision));
      location.reload();
    }, revision);
    await reloaded;
    expect(await tabs[0].evaluate(() => api.store.saves())).toMatchObject([{ revision }]);
  }

  // Both tabs try every revision, each with a game of its own, and only one may succeed.
  const writes = await Promise.all(
    tabs.map((tab, side) =>
      tab.evaluate(async (side) => {
        let count = 0;
        for (let revision = 4; revision < 24; revision++) {
          const finished = api.game(100 + 2 * revision + side);
          count += Number(
            await api.store.save({ key: 'duel', revision, mode: { kind: 'duel' } }, finished),
          );
        }
        return count;
      }, side),
    ),
  );
  expect(writes[0] + writes[1]).toBe(20);

  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  await zip.add(
    'all.jsonl',
    new TextReader(
      games(30, 500)
        .map((one) => JSON.stringify(one))
        .join('\n'),
    ),
  );
  const counts = await tabs[1].evaluate(
    (bytes) =>
      new Promise((resolve) => {
        const worker = new Worker('page.js');
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(new File([new Uint8Array(bytes)], 'games.zip'));
      }),
    [...(await zip.close())],
  );
  expect(counts).toMatchObject({ added: 30, failed: 0 });
  expect(await tabs[0].evaluate(async () => api.scoresOf(await api.store.summary()).won)).toBe(53);
});

it('reads and exports the history when the quota is used up', async ({ site }) => {
  const tab = await site.openTab();
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin: site.origin,
    quotaSize: 300_000,
  });
  const { added, reason } = await tab.evaluate(async () => {
    for (let added = 0; added < 5000; added += 10) {
      const failure = await api.store
        .add(api.games(10, added))
        .catch((error: Error) => error.message);
      if (typeof failure === 'string') return { added, reason: failure };
    }
    return { added: 0 };
  });
  expect(reason).toContain('storage is full');
  await tab.reload();
  expect(
    await tab.evaluate(async () => [
      api.scoresOf(await api.store.summary()).won,
      (await api.all(api.exportHistory(api.store))).length - 1,
    ]),
  ).toEqual([added, added]);
});
