// Presses that were meant for something else, and things that happen out of sight.
import { expect, it } from 'vitest';
import { inBrowser, PHONE } from './rig/site.ts';

const SIDEWAYS = { ...PHONE, viewport: { width: 568, height: 320 } };

inBrowser('slips', (site) => {
  it('makes no move of a tap that closes a panel', async () => {
    const tab = await site.visit('?seed=1', PHONE);
    const { x, y } = await tab.centre('D1');
    await tab.button('Duel').tap();
    await tab.reads('dialog', 'First player');
    await tab.page.touchscreen.tap(x, y);
    await tab.backInGame();
    await tab.keys('g', '^', 'f');
    await tab.counts('mines', 9);
    await tab.isIn('ready');
  });

  it('makes no move of a double click on a button over the board', async () => {
    const tab = await site.visit('?preset=expert&seed=2');
    await tab.click('A1');
    await tab.keys('p');
    const { x, y, width, height } = (await tab.button('Carry on').boundingBox())!;
    const cdp = await tab.page.context().newCDPSession(tab.page);
    const at = { x: x + width / 2 + 8, y: y + height / 2 + 8, button: 'left' } as const;
    // Stamped, so that a slow machine cannot part the two clicks.
    const click = async (timestamp: number) => {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await cdp.send('Input.dispatchMouseEvent', { type, ...at, timestamp, clickCount: 1 });
    };
    const now = Date.now() / 1000;
    await click(now);
    await tab.isIn('playing');
    await click(now + 0.2);
    await tab.keys('p');
    await tab.isIn('paused');
    await tab.counts('clicks', 1);
    await tab.keys('p');
    await tab.isIn('playing');
    await click(now + 1);
    await tab.counts('clicks', 2);
  });

  it('asks before a level ends a duel', async () => {
    const tab = await site.visit();
    await tab.panel('v');
    await tab.press('Start the duel');
    await tab.backInGame();
    await tab.button('Expert').dblclick();
    await tab.says('This would end the duel.');
    await tab.isIn('handover');
    await tab.keys('3');
    await tab.hasSize(30, 16);
    await tab.reads('.spoken', 'New game: Expert.');
  });

  it('deals a new game by the settings, after a reload or the daily board', async () => {
    const tab = await site.visit();
    await tab.keys('d');
    await tab.reads('#title', 'Daily');
    await tab.keys('n');
    await tab.reads('#title', /^Intermediate$/);
    await tab.click('H8');
    await tab.isIn('playing');
    await tab.fromMenu('Settings');
    await tab.page.getByRole('switch', { name: 'No-guess' }).check();
    await tab.page.waitForFunction(() => /noGuess":true/.test(Object.values(localStorage).join()));
    await tab.page.reload();
    await tab.isIn('paused');
    await tab.keys('n');
    await tab.reads('#title', 'Intermediate, no-guess');
  });

  it.each(['f', 'i'])('brings the cursor back into view for the key %s', async (key) => {
    const tab = await site.visit('?size=60x60&mines=700&seed=1');
    await tab.keys('Space', 'i');
    await tab.says('Ask again');
    const viewport = tab.page.locator('.viewport');
    await viewport.evaluate((view) => view.scrollTo(0, 0));
    await (key === 'i' ? tab.press('Hint') : tab.keys(key));
    await expect.poll(() => viewport.evaluate((view) => view.scrollTop)).toBeGreaterThan(0);
  });

  it('takes a pasted link of any kind, and a history under any name', async () => {
    const tab = await site.visit();
    await tab.fromMenu('Open a code or file');
    await tab.page.locator('textarea').fill(`${tab.page.url()}?size=7x5&mines=3\n`);
    await tab.press('Open');
    await tab.backInGame();
    await tab.hasSize(7, 5);
    await tab.drop({ 'games.txt': '{"format":"minesweeper-history","version":1}\n' });
    await tab.reads('dialog', 'Imported 0 games');
  });

  it('keeps an error, a duel’s result and a review’s buttons in view on a small phone', async () => {
    const tab = await site.visit('', SIDEWAYS);
    const isInView = (selector: string) =>
      tab.page.locator(selector).evaluateAll(
        (all) =>
          all.length > 0 &&
          all.every((one) => {
            const { top, right, bottom } = one.getBoundingClientRect();
            const isWhole = one.scrollHeight <= one.clientHeight + 1;
            return isWhole && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          }),
      );
    await tab.drop({ 'empty.avf': '' });
    await expect.poll(() => isInView('.problem')).toBe(true);
    await tab.closePanel();
    await tab.panel('v');
    await tab.press('Start the duel');
    for (const next of ['Next turn', 'Review']) {
      await tab.press('Start my turn');
      await tab.playBlind();
      if (next === 'Review')
        await expect.poll(() => isInView('.duel-result, .toolbar button')).toBe(true);
      await tab.press(next);
    }
    await expect.poll(() => isInView('.side .actions .primary')).toBe(true);
  });
});
