import { expect, it } from 'vitest';
import { inBrowser, OPENED } from './rig/site.ts';

inBrowser('panels', (site) => {
  it('closes one panel for each Back, and leaves no entries behind', async () => {
    const tab = await site.play();
    const { page } = tab;
    await tab.click('A4');
    await tab.fromMenu('Scores');
    await tab.press('Players');
    await tab.hasPanels('Scores', 'Players');
    await page.goBack();
    await tab.hasPanels('Scores');
    await page.goForward();
    await tab.hasPanels('Scores', 'Players');
    await tab.keys('Escape');
    await tab.hasPanels('Scores');
    await tab.keys('n', '2');
    await tab.press('Close');
    await tab.shows(...OPENED);

    // One panel opens while the history is still on its way back from another.
    await tab.keys('?', 'Escape', 's');
    await tab.hasPanels('Scores');
    await expect.poll(() => page.evaluate(() => history.state.panels)).toBe(1);
    await page.goBack();
    await tab.isIn('playing');
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  });

  it('keeps the menu open while its key is held, and gives the focus back', async () => {
    const tab = await site.play();
    await tab.keys('h');
    await tab.page.keyboard.down('m');
    await tab.reads('.menu', /Play[^]*Learn[^]*Progress/);
    for (let repeat = 0; repeat < 3; repeat++) await tab.page.keyboard.down('m');
    await tab.page.keyboard.up('m');
    await tab.hasPanels('Menu');
    await tab.press('Settings');
    await tab.hasPanels('Settings');
    await tab.closePanel();
    expect(await tab.focused()).toBe('B3, hidden');
  });

  it('refuses a rule that the board has no room for, where the player can see it', async () => {
    const tab = await site.visit('?size=9x9&mines=75');
    await tab.fromMenu('Settings');
    const noGuess = tab.page.getByRole('switch', { name: 'No-guess' });
    await noGuess.click();
    await tab.reads('.problem', /mines/);
    expect(await noGuess.isChecked()).toBe(false);
  });

  it('says so in plain words when a panel or the coach cannot be downloaded', async () => {
    const tab = await site.play();
    await tab.page.context().route('**/assets/*', (route) => route.abort());
    await tab.click('A4');
    await tab.keys('i');
    await tab.says('could not be loaded');
    await tab.keys('s');
    await tab.reads('.problem', 'could not be loaded');
    await tab.closePanel();
    await tab.shows(...OPENED);
  });
});
