// How long Chromium takes to gather what the Scores screen shows, with 20,000 games and with 100.
import { median, reportRatio } from '@minesweeper/testing/bench';
import type { Page } from 'playwright-core';
import { hasBrowser, openSite } from '../test/site.ts';

async function fill(tab: Page, count: number): Promise<void> {
  await tab.evaluate(async (count) => {
    const level = { width: 9, height: 9, mines: 10 };
    const samples = Array.from({ length: 99 }, (_, n) => api.playedGame(n, n % 3 === 0, level));
    for (let first = 0; first < count; first += 100) {
      const numbers = Array.from({ length: 100 }, (_, i) => first + i);
      await api.store.add(
        numbers.map((n) => ({ ...samples[n % 99], id: `game-${n}`, date: api.minute(n) })),
      );
    }
    await Promise.all([api.store.summary(), api.store.summary('')]);
  }, count);
}

function openScores(tab: Page): Promise<number> {
  return tab.evaluate(async () => {
    const began = performance.now();
    const store = api.openBrowserStore();
    api.scoresOf(await store.summary(''), { everyone: await store.summary() });
    await store.players();
    await api.gamePage(store, { filter: { player: '' } });
    return performance.now() - began;
  });
}

if (hasBrowser) {
  const sites = [await openSite(), await openSite()];
  const [many, few] = await Promise.all(sites.map((site) => site.openTab()));
  await Promise.all([fill(many, 20_000), fill(few, 100)]);
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < 31; round++) {
    times[0].push(await openScores(many));
    times[1].push(await openScores(few));
  }
  reportRatio(
    'Scores in the browser at 20,000 games, against 100',
    median(times[0]),
    median(times[1]),
    2,
  );
  await Promise.all(sites.map((site) => site.close()));
} else {
  console.log('  Skipped: no Chromium was found.');
}
