import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playedGame } from './rig/games.ts';
import { FIELD, inBrowser, OPENED, PHONE } from './rig/site.ts';

/** Its first open is safe, and wins. */
const SURE_WIN = '?size=2x2&mines=3';
/** All that version 1.0 left in a browser after a few games, with a duel and a game unfinished. */
const RELEASED_PROFILE = new URL('fixtures/profile-1.0.json', import.meta.url);

inBrowser('saving', (site) => {
  it('resumes after the tab is closed, paused and whole, but not a finished game', async () => {
    const profile = await site.profile();
    const first = await site.play(undefined, profile);
    await first.click('A4');
    await first.click('A1', 'right');
    await first.counts('clicks', 2);
    await first.page.close({ runBeforeUnload: true });

    const tab = await site.visit('', profile);
    await tab.press('Carry on');
    await tab.shows('F****', ...OPENED.slice(1));
    await tab.click('D3');
    await tab.isIn('lost');
    await tab.reload();
    await tab.isIn('ready');
    await tab.panel('s');
    await tab.reads('.summary', '1 game, 0 won');
  });

  it('brings a bookmark back to its saved game, with early flags and the scroll', async () => {
    const bookmark = '?size=60x60&mines=600';
    const tab = await site.visit(bookmark, PHONE);
    const comeBack = () => tab.reload(bookmark);
    await tab.hasSize(60, 60);
    await tab.keys('g', '^', 'f');
    await tab.counts('mines', 599);
    await comeBack();
    await tab.counts('mines', 599);
    await tab.keys('G', '$', ' ');
    await tab.isIn('playing');
    await comeBack();
    await tab.isIn('paused');
    await expect.poll(async () => (await tab.cell('BH60').boundingBox())!.y).toBeLessThan(760);
  });

  it('keeps each tab’s game, and offers them all', async () => {
    const profile = await site.profile();
    const a = await site.play(undefined, profile);
    await a.click('A4');
    const b = await site.visit('?preset=expert', profile);
    await b.hasSize(30, 16);
    await b.keys('2', ' ');
    await b.isIn('playing');
    await b.page.close({ runBeforeUnload: true });
    await a.click('A1', 'right');
    await a.counts('clicks', 2);

    await a.reload();
    await a.fromMenu('Unfinished games');
    await a.reads('.card', /^5x4\/3: .*\nIntermediate: .*$/);
    await a.press(/^Intermediate/);
    await a.hasSize(16, 16);
    await a.fromMenu('Unfinished games');
    await a.press(/^5x4/);
    await a.hasSize(5, 4);
    await a.press('Carry on');
    await a.shows('F****', ...OPENED.slice(1));
  });

  it('loses no game when two tabs finish at once', async () => {
    const profile = await site.profile();
    const tabs = [await site.visit(SURE_WIN, profile), await site.visit(SURE_WIN, profile)];
    await Promise.all(
      tabs.map(async (tab) => {
        await tab.hasSize(2, 2);
        await tab.keys(...' n'.repeat(6));
        await tab.panel('s');
        await tab.reads('.summary', 'games');
      }),
    );
    await tabs[0].reload();
    await tabs[0].isIn('ready');
    await tabs[0].panel('s');
    await tabs[0].reads('.summary', '12 games, 12 won');
  });

  it('lets neither a reload just after a mine nor a stale tab take a duel’s turn back', async () => {
    const profile = await site.profile();
    const tab = await site.visit('?preset=expert', profile);
    await tab.hasSize(30, 16);
    await tab.panel('v');
    await tab.press('Start the duel');
    await tab.isIn('handover');
    const stale = await site.visit('', profile);
    await stale.says('Player 1, it is your turn');

    await tab.press('Start');
    await tab.isIn('ready');
    const reloaded = tab.page.waitForEvent('load');
    await tab.page.evaluate(() => {
      const game = document.querySelector<HTMLElement>('.game')!;
      new MutationObserver(() => game.dataset.phase === 'lost' && location.reload()).observe(game, {
        attributes: true,
      });
    });
    await tab.playBlind().catch(() => 'The reload may cut it short.');
    await reloaded;
    await tab.says('Player 2, it is your turn');

    await stale.press('Start');
    await stale.says('Another window has played on');
    await stale.reads('.curtain', 'Player 2');
  });

  it('goes on with an import when its panel closes', async () => {
    const game = await playedGame(FIELD, 'A4 A1');
    const lines = Array.from({ length: 600 }, (_, i) =>
      JSON.stringify({ ...game, id: `game-${i}`, timeMs: 2000 + i, origin: 'random' }),
    );
    const profile = await site.profile();
    // The import cannot begin, and so cannot end, until the panel has closed.
    let letImportBegin = () => {};
    const mayBegin = new Promise<void>((resolve) => (letImportBegin = resolve));
    await profile.route('**/history-worker-*', (route) => mayBegin.then(() => route.continue()));
    const tab = await site.visit('', profile);
    await tab.drop({ 'games.jsonl': lines.join('\n') });
    await tab.reads('.progress', 'Importing');
    await tab.closePanel();
    letImportBegin();
    await tab.says('Imported 600 games');
  });

  it('plays on with storage full, under a lasting warning, and still exports', async () => {
    const tab = await site.visit(SURE_WIN);
    await tab.hasSize(2, 2);
    await tab.keys(' ');
    await tab.says('New record');
    await tab.page.addInitScript(() => {
      const full = () => {
        throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
      };
      Object.assign(IDBObjectStore.prototype, { put: full, add: full });
      Storage.prototype.setItem = full;
    });
    await tab.reload('?preset=expert');
    await tab.hasSize(30, 16);
    await tab.keys(' ');
    await tab.reads('.messages', /cannot be saved.*full/);
    await tab.keys('g', '^', 'f', 'G', 'f');
    await tab.counts('clicks', 3);
    await tab.reads('.messages', /cannot be saved.*full/);
    await tab.panel('s');
    await tab.reads('.summary', '1 game, 1 won');
    await tab.press('Export, import');
    expect(await tab.exported('Export history')).toContain('"outcome":"won"');
  });

  it('plays on with storage denied, and says so', async () => {
    const profile = await site.profile();
    await profile.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      for (const name of ['localStorage', 'indexedDB'])
        Object.defineProperty(window, name, { get });
    });
    const tab = await site.play(undefined, profile);
    await tab.click('A4');
    await tab.clear(FIELD);
    await tab.says('You won');
    await tab.reads('.messages', 'cannot be saved');
    await tab.panel('s');
    await tab.reads('.problem', 'refuses storage');
  });

  it('opens what version 1.0 stored: games, records, settings, a game and a duel', async () => {
    const origin = {
      origin: new URL(site.url).origin,
      ...JSON.parse(readFileSync(RELEASED_PROFILE, 'utf8')),
    };
    const tab = await site.visit('', { storageState: { cookies: [], origins: [origin] } });
    await tab.press('Carry on');
    await tab.shows('F****', ...OPENED.slice(1));
    expect(await tab.page.locator('html').getAttribute('data-theme')).toBe('dark');
    await tab.panel('s');
    await tab.reads('dialog', /Statistics of Ana[^]*3 games, 2 won[^]*/);
    await tab.page.getByRole('combobox').selectOption({ label: '2x2/3, first move safe' });
    await tab.reads('[aria-label="Best times"] .column-name', 'Name\nAna\nAna');
    await tab.closePanel();
    await tab.fromMenu('Unfinished games');
    await tab.press(/^Duel/);
    await tab.reads('.curtain', /Player 2[^]*Round 1/);
  });
});
