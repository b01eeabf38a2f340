import { cellsToKeepClear, Grid, LEVELS, RandomGridGenerator } from '@minesweeper/core';
import { drawGrid } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { FIELD, inBrowser, OPENED } from './rig/site.ts';

inBrowser('the game', (site) => {
  it('deals the board that the same seed, options and first move give everywhere', async () => {
    const tab = await site.visit('?preset=intermediate&size=12x7&mines=20&seed=same');
    await tab.hasSize(12, 7);
    const spec = { width: 12, height: 7, mines: 20 };
    const first = { x: 3, y: 3 };
    const grid = new RandomGridGenerator(spec, 'same').next(
      cellsToKeepClear(spec, 'opening', first),
    );
    await tab.click(first);
    await tab.click(grid.mines()[0]);
    await tab.isIn('lost');
    expect(drawGrid(...(await tab.rows()).map((row) => row.replace('X', 'm'))).mines()).toEqual(
      grid.mines(),
    );
  });

  it('answers a bad address with a message and a normal game', async () => {
    const profile = await site.profile();
    for (const [query, message] of Object.entries({
      'preset=huge': 'The preset is one of',
      'size=big': 'A size is WIDTHxHEIGHT',
      'size=101x5': 'from 2 to 100',
      'size=3x3&mines=9': 'from 1 to 8 mines',
      'size=4x4&mines=12&first-move=opening': 'leaves room for 7 mines',
      'code=1BAEBQieGPRX3ZD1': 'code',
    })) {
      const tab = await site.visit(`?${query}`, profile);
      await tab.says(message);
      await tab.hasSize(LEVELS.beginner.width, LEVELS.beginner.height);
    }
  });

  it('refuses an impossible custom board at once, and remembers a good one', async () => {
    const tab = await site.visit();
    await tab.press('Custom');
    const fill = (label: string, text: string) =>
      tab.page.getByRole('textbox', { name: label }).fill(text);
    await fill('Mines', '81');
    await tab.press('Play this board');
    await tab.reads('.problem', 'holds from 1 to 80 mines, not 81');
    await fill('Width', '14');
    await tab.press('Play this board');
    await tab.hasSize(14, 9);
    await tab.reload();
    await tab.hasSize(14, 9);
    await tab.counts('mines', 81);
  });

  it('wins the largest board with its first open, with sound figures', async () => {
    const tab = await site.play({ grid: Grid.fromMines(100, 100, [{ x: 0, y: 0 }]) });
    await tab.keys(' ');
    await tab.says('You won in 0.00 s with 1 click. 3BV 1, 0.00 3BV/s, efficiency 100%.');
  });

  it('pauses, covered, when the tab hides or the machine sleeps; the time never jumps', async () => {
    const tab = await site.play();
    const { page } = tab;
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 600_000);
    await tab.click('A4');
    await page.clock.runFor(2100);
    await tab.counts('time', 2);
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await tab.shows(...Array(4).fill('#####'));
    await page.clock.runFor(60_000);
    await tab.press('Carry on');
    await tab.shows(...OPENED);
    await tab.counts('time', 2);

    await page.clock.fastForward(3_600_000);
    await tab.isIn('paused');
    await tab.counts('time', 2);
    await tab.keys('p');
    await page.clock.setSystemTime(0);
    await page.clock.runFor(1000);
    await tab.isIn('paused');
    await tab.counts('time', 3);
  });

  it('pauses behind a panel, and carries on when it closes', async () => {
    const tab = await site.play();
    await tab.click('A4');
    await tab.panel('?');
    await tab.isIn('paused');
    await tab.reads('dialog', /Hint; again for more/);
    await tab.keys('n');
    await tab.closePanel();
    await tab.shows(...OPENED);
  });

  it('has the very same DOM for two layouts that look alike', async () => {
    const pages = [];
    for (const grid of [FIELD, drawGrid('m....', '.....', '...m.', '....m')]) {
      const tab = await site.play({ grid }, { reducedMotion: 'reduce' });
      await tab.click('A4');
      await tab.shows(...OPENED);
      pages.push((await tab.page.content()).replace(/id="time">\d+/, ''));
      expect(tab.page.url()).not.toContain('code');
    }
    expect(pages[0]).toBe(pages[1]);
  });

  it('touches only the cells that a move changed', async () => {
    const tab = await site.play();
    await tab.click('A4');
    const touched = await tab.page.evaluateHandle(() => {
      const cells = new Set<Node>();
      new MutationObserver((changes) => changes.forEach(({ target }) => cells.add(target))).observe(
        document.querySelector('.grid')!,
        { subtree: true, childList: true, attributeFilter: ['aria-label'] },
      );
      return cells;
    });
    await tab.click('B1');
    await tab.counts('clicks', 2);
    const labels = await touched.evaluate((cells) =>
      [...cells].map((cell) => (cell as Element).ariaLabel),
    );
    expect(labels).toEqual(['B1, 1']);
  });

  it.each([
    ['no-preference', true],
    ['reduce', false],
  ] as const)('with motion at %s, a cascade ripples: %s', async (reducedMotion, ripples) => {
    const tab = await site.play(undefined, { reducedMotion });
    // The ripple's canvas is kept over the board, and the next press has to go through it.
    await tab.page.evaluate(() => void (HTMLCanvasElement.prototype.remove = () => {}));
    await tab.click('A4');
    await tab.shows(...OPENED);
    expect(await tab.page.locator('.ripple').count()).toBe(Number(ripples));
    await tab.click('B3');
    await tab.counts('clicks', 2);
  });

  it('keeps settings over a reload, and plays by them', async () => {
    const tab = await site.visit();
    const { page } = tab;
    await tab.fromMenu('Settings');
    await tab.press('Dark');
    await page.getByLabel('Cell size').fill('20');
    await page.getByLabel('First move').selectOption('safe');
    await page.getByLabel('Cascade').uncheck();
    await tab.reload();
    await tab.reads('#title', 'Beginner, first move safe, no cascade');
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    expect((await tab.centre('B1')).x - (await tab.centre('A1')).x).toBe(20);
    await tab.click('E5');
    await expect.poll(async () => (await tab.rows()).join('').replaceAll('*', '')).toMatch(/^\d$/);
  });

  it('keeps the cursor in view on a board that scrolls, and zooms by Ctrl+wheel', async () => {
    const tab = await site.visit('?size=70x50');
    await tab.hasSize(70, 50);
    await tab.keys('G', '$', 'f');
    await tab.click('BR50', 'right');
    await tab.counts('clicks', 2);
    const width = async () => (await tab.cell('BR50').boundingBox())!.width;
    const before = await width();
    await tab.page.keyboard.down('Control');
    await tab.page.mouse.wheel(0, -100);
    await expect.poll(width).toBeGreaterThan(before);
  });
});
