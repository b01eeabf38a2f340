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

  it('does nothing with the second half of a double click', async () => {
    const tab = await site.visit('?preset=expert&seed=2');
    await tab.click('A1');
    for (const target of [tab.button('Carry on'), tab.cell('Z14')]) {
      await tab.keys('p');
      await tab.isIn('paused');
      await tab.doubleClick(target, () => tab.isIn('playing'));
    }
    await tab.panel('m');
    await tab.doubleClick(tab.button('Pick a board'), () => tab.reads('dialog', 'Custom'));
    await tab.hasPanels('Pick a board');
    await tab.closePanel();
    await tab.isIn('playing');
    await tab.counts('clicks', 1);

    await tab.keys('b', 'y', '-', '-');
    await tab.doubleClick(tab.button('Stop bot'), () => tab.button('Undo').waitFor());
    await tab.keys('l');
    await tab.says('The board is yours');
  });

  it('asks before a level, a custom board or a dropped one ends a duel', async () => {
    const tab = await site.visit();
    await tab.panel('v');
    await tab.press('Start the duel');
    await tab.isIn('handover');
    for (const leave of [
      () => tab.doubleClick(tab.button('Expert'), () => tab.reads('#question', 'duel')),
      () => tab.press('Custom').then(() => tab.press('Play this board')),
      () => tab.drop({ 'board.txt': 'm..\n...' }),
    ]) {
      await leave();
      await tab.reads('#question', 'duel');
      await tab.keys('Enter', '3', 'Escape');
      await tab.reads('.curtain', 'Start');
    }
    await tab.keys('3');
    await tab.press('Yes, go ahead');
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
    await tab.reload();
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

  it('takes our own pasted link but no other program’s, and a history under any name', async () => {
    const tab = await site.visit();
    await tab.fromMenu('Open a code or file');
    await tab.page.locator('textarea').fill('https://example.org/sweeper?board=30x16x99&seed=4242');
    await tab.press('Open');
    await tab.reads('.problem', 'another program');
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
      await tab.playTurn();
      if (next === 'Review')
        await expect.poll(() => isInView('.sheet, .toolbar button')).toBe(true);
      await tab.press(next);
    }
    await expect.poll(() => isInView('.side .actions .primary')).toBe(true);
  });
});
