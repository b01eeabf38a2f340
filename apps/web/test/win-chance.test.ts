import { expect, it } from 'vitest';
import { inBrowser } from './rig/site.ts';

inBrowser('the win chance', (site) => {
  it('is drawn over a reviewed game, whose guesses and spare clicks lead to their moves', async () => {
    const tab = await site.play();
    await tab.click('A4');
    await tab.click('E1', 'right');
    await tab.click('A1');
    await tab.press('Review');
    await tab.reads('.chances', /Move 3: A1 cost \d+ points.*Luck then took away/);
    expect(await tab.page.locator('.chance-chart .mistake').count()).toBe(1);
    await tab.reads('.chances', /clicks to save/i);
    await tab.keys('Home');
    await tab.press(/^Move 3: A1 cost/);
    await tab.reads('.caption', 'Move 3 of 3');
  });

  it('ranks the guesses on the analysis board, and follows a change', async () => {
    const tab = await site.visit();
    await tab.drop({ 'position.txt': '4x4/4\n1***\n****\n****\n****\n' });
    await tab.reads('.candidates', /wins 57% of the time from here, by an exact search/);
    await tab.reads('.candidates li', /^C1: wins 57%, risk 25%[^]*2 points worse/);
    await tab.page.locator('dialog .cell').first().focus();
    await tab.keys('0');
    await expect.poll(() => tab.page.locator('.candidates li').count()).toBe(0);
    await tab.reads('.candidates', /Best play wins \d+%/);
  });
});
