import { formatterFor, PSEUDO_LANGUAGE } from '@minesweeper/messages';
import { builtCatalogues } from '@minesweeper/messages/catalogues';
import { settings } from '@minesweeper/messages/labels';
import { gameName, language } from '@minesweeper/messages/languages';
import { makeCode } from '@minesweeper/formats/code';
import { localCoach } from '@minesweeper/play/solver';
import { escapedWords } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { FIELD, inBrowser, PHONE } from './rig/site.ts';
import type { Tab } from './rig/tab.ts';

const catalogues = builtCatalogues();
const wordsOf = (tag: string) => formatterFor(tag, JSON.parse(catalogues.get(tag)!));
const speaks = (tab: Tab, tag: string) =>
  expect.poll(() => tab.page.getAttribute('html', 'lang'), { timeout: 30_000 }).toBe(tag);

/** Keys are named as keyboards print them, and each language and bot has its own name. */
const NAMES =
  'Enter|Esc|Space|Tab|Ctrl|Shift|Home|End|PgUp|PgDn|English|Deutsch|Español|Português|Brasil|PNG|SVG';
const BOTS = (await localCoach.ask('bots', undefined)).map(({ name }) => name).join('|');
const UNTRANSLATED = new RegExp(`\\b(${NAMES}|${BOTS})\\b|hjkl|HJKL|SpaceEnter|http\\S+`);

inBrowser('languages', (site) => {
  it('follows the browser, fetches that language alone, and then has it offline', async () => {
    const profile = await site.profile({ locale: 'zh-CN', serviceWorkers: 'allow' });
    const fetched: string[] = [];
    profile.on('request', (request) => void fetched.push(new URL(request.url()).pathname));
    const tab = await site.visit('', profile);
    await speaks(tab, 'zh-Hans');
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(fetched.filter((path) => path.includes('locales'))).toEqual(['/locales/zh-Hans.json']);
    await profile.setOffline(true);
    await tab.reload();
    expect(await tab.page.title()).toBe(wordsOf('zh-Hans')(gameName()));
    const manifest = await tab.page.evaluate(async () =>
      (await fetch(document.querySelector<HTMLLinkElement>('[rel=manifest]')!.href)).json(),
    );
    expect(manifest).toMatchObject({ lang: 'zh-Hans', name: '扫雷', start_url: '.' });
  });

  it('takes the language of a link until the player picks one, which then stays', async () => {
    const german = wordsOf('de');
    const tab = await site.visit('?lang=de', { locale: 'ja' });
    await speaks(tab, 'de');
    await tab.fromMenu(german(settings()));
    await tab.page.getByLabel(german(language())).selectOption('zh-Hans');
    await tab.hasPanels(wordsOf('zh-Hans')(settings()));
    await tab.closePanel();
    await expect.poll(() => tab.page.url()).not.toContain('lang');
    await tab.reload();
    await speaks(tab, 'zh-Hans');
  });

  it('lists the languages for an unknown tag, and plays in English if one cannot be fetched', async () => {
    const tab = await site.visit('?lang=tlh');
    await tab.says('en, zh-Hans, ja, es, de, ru and pt-BR');
    await tab.page.route('**/locales/*', (route) => route.abort());
    await tab.reload('?lang=ru');
    await tab.says('could not be loaded');
    await speaks(tab, 'en');
  });

  it.each(['de', 'ru'])('keeps every button on the screen in %s', async (tag) => {
    const { page } = await site.visit(`?preset=intermediate&lang=${tag}`);
    const cutOff = () =>
      page.locator('.top-bar button:visible, .toolbar button').evaluateAll((buttons) =>
        buttons
          .filter((button) => {
            const { left, right, bottom } = button.getBoundingClientRect();
            return left < 0 || right > innerWidth || bottom > innerHeight;
          })
          .map((button) => button.textContent),
      );
    for (const [width, height] of [
      [320, 568],
      [390, 760],
      [640, 360],
      [870, 700],
      [1090, 700],
      [1200, 700],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(cutOff, { message: `${width}x${height}` }).toEqual([]);
    }
  });

  it('fits the toolbar in one row of a small phone, in the wordiest languages', async () => {
    const tab = await site.visit('', { ...PHONE, viewport: { width: 360, height: 640 } });
    const rows = () =>
      tab.page
        .locator('.toolbar button')
        .evaluateAll((all) => new Set(all.map((each) => each.getBoundingClientRect().top)).size);
    for (const tag of ['de', 'ru']) {
      await tab.reload(`?lang=${tag}`);
      await speaks(tab, tag);
      await expect.poll(rows, { message: tag }).toBe(1);
    }
  });

  it('words the game and every panel of the menu through the catalogue', async () => {
    const tab = await site.visit(`?code=${makeCode({ grid: FIELD })}&lang=${PSEUDO_LANGUAGE}`);
    const { page } = tab;
    const escaped: Record<string, string[]> = {};
    const look = async (screen: string) => {
      const shown = await page.evaluate(() => {
        const labels = ['aria-label', 'title', 'placeholder', 'alt'].flatMap((name) =>
          [...document.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)),
        );
        return [document.title, document.body.innerText, ...labels].join('\n');
      });
      const words = escapedWords(shown, UNTRANSLATED);
      if (words.length > 0) escaped[screen] = words;
    };
    await tab.click('A4');
    await tab.click('A1');
    await tab.isIn('lost');
    await look('a loss');
    const entries = page.locator('.menu button');
    await tab.panel('m');
    const labels = await entries.allInnerTexts();
    await look('the menu');
    // From the last, since the first entries start new games, after which there is none to review.
    for (const [index, label] of [...labels.entries()].reverse()) {
      if ((await page.locator('dialog').count()) === 0) await tab.panel('m');
      await entries.nth(index).dispatchEvent('click');
      await page.locator('.menu').waitFor({ state: 'detached' });
      await page.locator('dialog .progress').first().waitFor({ state: 'detached' });
      await look(label);
      if ((await page.locator('dialog').count()) > 0) await tab.keys('Escape');
      await page.locator('dialog').waitFor({ state: 'detached' });
    }
    expect(escaped).toEqual({});
  });
});
