import { Grid } from '@minesweeper/core';
import { drawGrid } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { inBrowser, PHONE } from './rig/site.ts';
import type { Tab } from './rig/tab.ts';

/** A1 opens the four columns on the left. F1 then wins. */
const MEADOW = drawGrid('....m.', '....mm', '....mm', '....mm');

interface Noted {
  animated: { cell: string; delay: number }[];
  canvases: string[];
  notes: number;
  ticks: number;
}
declare const noted: Noted;

/** Notes every animation, canvas, sound and vibration, since each is over too soon to look for. */
async function watch({ page }: Tab): Promise<() => Promise<Noted>> {
  await page.evaluate(() => {
    Object.assign(window, { noted: { animated: [], canvases: [], notes: 0, ticks: 0 } });
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, timing) {
      const { delay = 0 } = timing as KeyframeAnimationOptions;
      noted.animated.push({ cell: this.ariaLabel!, delay });
      return animate.call(this, keyframes, timing);
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      noted.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => ++noted.ticks > 0;
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node instanceof HTMLCanvasElement) noted.canvases.push(node.className || 'confetti');
    }).observe(document.body, { childList: true, subtree: true });
  });
  return () => page.evaluate(() => noted);
}

async function inSettings(tab: Tab, change: () => Promise<unknown>): Promise<void> {
  await tab.fromMenu('Settings');
  await change();
  await tab.closePanel();
}

inBrowser('the feel of a game', (site) => {
  it('ripples, lands a flag and shows the mines in turn, with the board ahead of all three', async () => {
    const tab = await site.play({ grid: MEADOW });
    const seen = await watch(tab);
    // The board is read before the ripple's first frame is painted.
    const opened = await tab.cell('A1').evaluate(async (cell: HTMLElement) => {
      cell.click();
      await new Promise(requestAnimationFrame);
      return document.querySelectorAll('.cell:not(.tile)').length;
    });
    expect(opened).toBe(16);
    await tab.click('F4', 'right');
    await tab.click('E1');
    await tab.isIn('lost');
    const { animated, canvases, notes } = await seen();
    expect(canvases).toEqual(['ripple']);
    expect(notes).toBe(0);
    const inOrder = animated.sort((a, b) => a.delay - b.delay).map(({ cell }) => cell.slice(0, 2));
    expect(inOrder).toEqual(['F4', 'E1', 'E2', 'F2', 'E3', 'F3', 'E4']);
    await tab.keys('n');
    await tab.isIn('ready');
    expect(await tab.page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  it('celebrates a win, and takes the next game’s clicks meanwhile', async () => {
    const tab = await site.play({ grid: MEADOW });
    const seen = await watch(tab);
    await tab.clear(MEADOW);
    await expect.poll(async () => (await seen()).canvases).toContain('confetti');
    await tab.keys('n');
    await tab.click('A1', 'right');
    await tab.counts('clicks', 1);
  });

  it.each(['the system', 'the settings'])('keeps still when %s asks for that', async (who) => {
    const reducedMotion = who === 'the system' ? 'reduce' : 'no-preference';
    const tab = await site.play({ grid: MEADOW }, { reducedMotion });
    if (who === 'the settings')
      await inSettings(tab, () => tab.page.getByLabel('Animations').click());
    const seen = await watch(tab);
    await tab.click('F4', 'right');
    await tab.clear(MEADOW);
    await tab.says('You won');
    expect(await seen()).toMatchObject({ animated: [], canvases: [] });
  });

  it('sounds once the volume is up, and ticks for a flag until told not to', async () => {
    const tab = await site.play({ grid: MEADOW }, PHONE);
    const seen = await watch(tab);
    await tab.press('Flag mode');
    await tab.tap('F4');
    await tab.counts('clicks', 1);
    expect(await seen()).toMatchObject({ notes: 0, ticks: 1 });
    await inSettings(tab, async () => {
      await tab.page.getByLabel('Volume').fill('50');
      await tab.page.getByLabel('Vibrate').click();
    });
    await expect.poll(async () => (await seen()).notes).toBe(1);
    await tab.tap('F3');
    await expect.poll(seen).toMatchObject({ notes: 2, ticks: 1 });
  });

  it('keeps the skin that was picked', async () => {
    const tab = await site.visit();
    await inSettings(tab, () => tab.press('Classic'));
    await tab.reload();
    const corners = await tab.cell('A1').evaluate((cell) => getComputedStyle(cell).borderRadius);
    expect(corners).toBe('0%');
  });
});

inBrowser('a wide board on an upright phone', (site) => {
  it('is turned, with its cells’ names, and arrows that follow the screen', async () => {
    const tab = await site.visit('?preset=expert&seed=turned', PHONE);
    await tab.hasSize(16, 30);
    await tab.reads('#title', 'Expert');
    expect(await tab.page.$eval('.viewport', (part) => part.scrollWidth - part.clientWidth)).toBe(
      0,
    );
    const firstRow = await tab.page.$$eval('[role=row]:first-child > *', (cells) =>
      cells.map((cell) => cell.ariaLabel),
    );
    expect(firstRow.slice(0, 2)).toEqual(['A1, hidden', 'A2, hidden']);

    await tab.tap('P9');
    await tab.isIn('playing');
    const turned = await tab.rows();
    await tab.keys('ArrowDown', 'ArrowDown', 'ArrowRight');
    expect(await tab.focused()).toMatch(/^R10,/);
    await tab.keys('g', '$');
    expect(await tab.focused()).toMatch(/^A16,/);

    await tab.page.setViewportSize({ width: 760, height: 390 });
    await tab.hasSize(30, 16);
    const rows = await tab.rows();
    expect(turned.map((_, x) => rows.map((row) => row[x]).join(''))).toEqual(turned);
    await tab.keys('ArrowRight');
    expect(await tab.focused()).toMatch(/^B16,/);
  });

  it('is recorded as the level that it is, and stays as it is if the player prefers', async () => {
    const grid = Grid.fromIndices(
      30,
      16,
      Array.from({ length: 99 }, (_, i) => 479 - i),
    );
    const tab = await site.play({ grid });
    await tab.page.setViewportSize({ width: 390, height: 760 });
    await tab.hasSize(16, 30);
    await tab.click('P9');
    await tab.isIn('won');
    await tab.panel('r');
    await tab.hasSize(16, 30);
    await tab.closePanel();
    await tab.panel('s');
    await tab.reads('dialog', 'Expert');
    await tab.closePanel();
    await inSettings(tab, () => tab.page.getByLabel('Turn wide boards').click());
    await tab.hasSize(30, 16);
  });
});
