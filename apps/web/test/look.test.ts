import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { inBrowser, PHONE } from './rig/site.ts';

const THEMES = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  contrast: { contrast: 'more' },
} as const;

/** The WCAG contrast ratio of two computed colours. */
function contrast(...colours: string[]): number {
  const [a, b] = colours.map((colour) => {
    const [red, green, blue] = colour.match(/[\d.]+/g)!.map((part) => {
      const value = Number(part) / 255;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

/** The text and background colours that a cell of these classes would get. */
function coloursOf(page: Page, classes: string[]): Promise<string[][]> {
  return page.evaluate((classes) => {
    const probe = document.querySelector('.board')!.appendChild(document.createElement('div'));
    const colours = classes.map((name) => {
      probe.className = `cell ${name}`;
      const { color, backgroundColor } = getComputedStyle(probe);
      return [color, backgroundColor];
    });
    probe.remove();
    return colours;
  }, classes);
}

inBrowser('the look', (site) => {
  it.each(Object.entries(THEMES))(
    'follows the system to the %s theme, which is legible and passes axe',
    async (theme, media) => {
      const tab = await site.play(undefined, { ...media, reducedMotion: 'reduce' });
      const { page } = tab;
      const check = async (part = 'html') => {
        const axe = new AxeBuilder({ page }).include(part).setLegacyMode();
        const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect(found).toEqual([]);
      };
      expect(await page.locator('html').getAttribute('data-theme')).toBe(theme);
      await tab.click('A4');
      await tab.keys('o', 'i', 'i');
      await page.locator('.odds.marked').first().waitFor();
      await check();

      const numbers = await coloursOf(
        page,
        [...'12345678'].map((number) => `n${number}`),
      );
      const odds = await coloursOf(
        page,
        [...'01234'].map((band) => `tile hidden odds risk${band}`),
      );
      for (const pair of [...numbers, ...odds])
        expect(contrast(...pair)).toBeGreaterThanOrEqual(4.5);
      expect(new Set(numbers.map(([colour]) => colour)).size).toBe(8);
      const [[, hidden], [, open]] = await coloursOf(page, ['tile hidden', 'n0']);
      expect(contrast(hidden, open)).toBeGreaterThanOrEqual(3);

      // If axe froze the page for long enough, the game has paused, and a click only uncovers it.
      const phaseAfterClick = () =>
        tab.click('A1').then(() => page.getAttribute('.game', 'data-phase'));
      await expect.poll(phaseAfterClick).toBe('lost');
      await check();
      const panels = {
        Review: '.findings button',
        Scores: '.facts',
        Players: '.player',
        Settings: 'select',
        'Analysis board': '.odds',
        // These have no colour that the others lack.
        ...(theme === 'light' && {
          ...{ Help: 'kbd', Duel: 'input', 'Pick a board': '.card', 'Let a bot play': '.card' },
          ...{ 'Share this board': '.copyable', 'Open a code or file': 'textarea' },
        }),
      };
      for (const [name, ready] of Object.entries(panels)) {
        await tab.fromMenu(name);
        await page.locator(`dialog:not(:has(.menu)) ${ready}`).first().waitFor();
        await check('dialog');
        await tab.closePanel();
      }
      await tab.panel('m');
      await check('dialog');
    },
  );

  it.each([
    [360, 640],
    [667, 331],
  ])('at %i by %i, shows the whole of a long hint and of a win', async (width, height) => {
    const device = { ...PHONE, viewport: { width, height } };
    const tab = await site.visit('?preset=intermediate&no-guess&seed=q48', device);
    const cutOff = () =>
      tab.page.$eval('.messages', (area) => area.scrollHeight - area.clientHeight);
    await tab.tap('H8');
    await tab.isIn('playing');
    await tab.keys('i', 'i');
    await tab.page.locator('.marked.tile').first().waitFor();
    await expect.poll(cutOff).toBeLessThanOrEqual(1);
    await tab.reload('?size=2x2&mines=3');
    await tab.hasSize(2, 2);
    await tab.tap('A1');
    await tab.says('New record');
    await expect.poll(cutOff).toBeLessThanOrEqual(1);
  });

  it.each([
    [320, 568],
    [568, 320],
    [900, 700],
    [3840, 2160],
  ])('at %i by %i, nothing overlaps, overflows or shifts in play', async (width, height) => {
    const device = Math.min(width, height) < 500 ? PHONE : {};
    const tab = await site.visit('?preset=intermediate&seed=look', {
      ...device,
      viewport: { width, height },
    });
    await tab.hasSize(16, 16);
    const boxes = (selector: string) =>
      tab.page.$$eval(selector, (parts) =>
        parts
          .filter((part) => part.checkVisibility())
          .map((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            const spills = part.matches('button') && part.scrollWidth > part.clientWidth;
            return { name: part.className || part.textContent, left, top, right, bottom, spills };
          }),
      );
    const frame = () => boxes('.top-bar, .counter, .viewport, .messages, .toolbar');
    const checkParts = async () => {
      const parts = await boxes(
        '.top-bar button, h1 img, .counter, .viewport, .messages, .toolbar button',
      );
      const outside = parts.filter(
        (part) =>
          part.spills ||
          part.left < 0 ||
          part.top < 0 ||
          part.right > width ||
          part.bottom > height,
      );
      const overlapping = parts.filter((a, i) =>
        parts
          .slice(0, i)
          .some(
            (b) =>
              Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) >
              0.5,
          ),
      );
      expect([...outside, ...overlapping]).toEqual([]);
    };
    const before = await frame();
    const board = (await tab.page.locator('.viewport').boundingBox())!;
    expect(board.width * board.height).toBeGreaterThan(0.45 * width * height);
    await checkParts();
    await tab.keys(' ', 'G', 'f');
    await tab.counts('clicks', 2);
    expect(await frame()).toEqual(before);
    await tab.playBlind();
    await checkParts();

    for (const key of 'rs?') {
      await tab.panel(key);
      const spills = await tab.page.$eval(
        '.contents',
        (part) => part.scrollWidth > part.clientWidth,
      );
      expect(spills).toBe(false);
      await tab.closePanel();
    }
  });
});
