import { expect, it } from 'vitest';
import { inBrowser, PHONE } from './rig/site.ts';

/** A 1-2-1 along row 2. E2 is provably safe, and C1 is safe only by luck. */
const PUZZLE = '?puzzle=p06069i9ybk0800000800jgxs';

inBrowser('learning', (site) => {
  it('offers a newcomer the tutorial, which names the controls of a phone', async () => {
    const tab = await site.visit('', PHONE);
    await tab.button('New here? Learn to play').tap();
    await tab.reads('.sheet', 'Tap the marked cell');
    await tab.tap('B2');
    await tab.reads('.sheet', 'Touch and hold D3');
  });

  it('opens a puzzle by its link, rates it, and keeps a miss as a card', async () => {
    const tab = await site.visit(PUZZLE);
    await tab.hasSize(6, 6);
    expect(await tab.button('Custom').getAttribute('aria-pressed')).toBe('false');
    await tab.click('C1');
    await tab.says('Wrong: C1 can be a mine');
    await tab.press('Share');
    expect(await tab.page.locator('.sheet').getByRole('textbox').inputValue()).toContain(PUZZLE);
    await tab.fromMenu('Train with puzzles');
    await tab.press(/^Your mistakes Due now: 1 of 1/);
    await tab.reads('.sheet', '1 mistake to practise');
  });

  it('leads from a hint to its lesson and back, through reloads, and from a review to practice', async () => {
    const tab = await site.play();
    await tab.click('A4');
    await tab.press('Hint');
    await tab.press(/^Lesson: /);
    await tab.reads('.sheet', 'and see why');
    await tab.reload();
    await tab.reads('.sheet', 'and see why');
    await tab.press('Leave');
    await tab.isIn('paused');
    await tab.reload();
    await tab.press('Carry on');
    await tab.click('D3');
    await tab.press('Review');
    await tab.press('Practise this');
    await tab.reads('.sheet', 'Open a cell that is certainly safe');
  });
});
