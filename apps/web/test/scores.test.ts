import { readFileSync } from 'node:fs';
import { makeCode, parseCode } from '@minesweeper/formats/code';
import { expect, it } from 'vitest';
import { playedGame } from './rig/games.ts';
import { FIELD, inBrowser, OPENED } from './rig/site.ts';
import type { Tab } from './rig/tab.ts';

const MARKUP = '=<img src=x onerror=alert(1)>{bold}扫雷';
/** Its first open is safe, and wins. */
const SURE_WIN = '?size=2x2&mines=3';

async function exported(tab: Tab, button: string): Promise<string> {
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press(button)]);
  return readFileSync(await download.path(), 'utf8');
}

inBrowser('scores, saves, duels and sharing', (site) => {
  it('announces a record, and lists it under a name that stays text', async () => {
    const tab = await site.visit(SURE_WIN);
    await tab.fromMenu('Settings');
    await tab.page.getByLabel('Your name').fill(MARKUP);
    await tab.closePanel();
    await tab.click('A1');
    await tab.says('New record: #1 by time');
    await tab.panel('s');
    await tab.reads('[aria-label="Best times"]', MARKUP);
    await tab.reads('[aria-label="Fewest clicks"]', MARKUP);
    await tab.press('Review');
    await tab.reads('.side', MARKUP);
    expect(await tab.page.locator('dialog img').count()).toBe(0);
    await tab.keys('Escape');
    await tab.press('Export, import');
    expect(await exported(tab, 'Export CSV')).toContain(`'${MARKUP}`);
  });

  it('imports a history once, charts it, pages through it, and exports it whole', async () => {
    const games = [];
    for (let i = 0; i < 25; i++) {
      const game = await playedGame(FIELD, 'A4 C1 D4 E4 E3 E2', 1000 - 10 * i);
      games.push({
        ...game,
        origin: 'random',
        date: new Date(Date.UTC(2027, 0, i + 1)).toISOString(),
      });
    }
    const history = games.map((game) => JSON.stringify(game)).join('\n');
    const tab = await site.visit();
    await tab.drop({ 'games.jsonl': `${history}\n{"cut` });
    await tab.reads('dialog', /Imported 25 games\. 1 could not be read\.[^]*Line 26/);
    const copy = await exported(tab, 'Export history');
    const buffer = Buffer.from(copy);
    await tab.page.setInputFiles('[type=file]', { name: 'copy.jsonl', mimeType: '', buffer });
    await tab.reads('dialog', 'Imported 0 games. 25 were in the history already.');

    await tab.press('Records');
    await tab.reads('.chart', 'Time over 25 wins: from 5.00 s to 3.80 s.');
    expect(await tab.page.locator('.chart circle').count()).toBe(25);
    await tab.reads('[aria-label="Best times"] tbody tr:first-child', '3.80 s');
    await tab.press('Games');
    await tab.press('Older');
    await tab.reads('.game-table', 'Page 2 of 2');
    await tab.press('Review');
    await tab.reads('.facts', '5.00 s');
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
    const third = await site.visit('', profile);
    await third.panel('s');
    await third.reads('.summary', '12 games, 12 won');
  });

  it('resumes after the tab is closed, paused and whole, but not a finished game', async () => {
    const profile = await site.profile();
    const first = await site.play(undefined, profile);
    await first.click('A4');
    await first.click('A1', 'right');
    await first.counts('clicks', 2);
    await first.page.close();

    const tab = await site.visit('', profile);
    await tab.isIn('paused');
    await tab.press('Carry on');
    await tab.shows('F****', ...OPENED.slice(1));
    await tab.counts('clicks', 2);
    await tab.click('D3');
    await tab.isIn('lost');
    await tab.page.reload();
    await tab.panel('s');
    await tab.reads('.summary', '1 game, 0 won');
    await tab.isIn('ready');
  });

  it('plays on with storage denied, and says so once', async () => {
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
    await tab.says('cannot be saved');
    await tab.clear(FIELD);
    await tab.says('You won');
    await tab.panel('s');
    await tab.reads('.problem', 'refuses storage');
    expect(await tab.page.locator('#notices').innerText()).not.toContain('cannot be saved');
  });

  it('runs a duel: hand-over, no help, a reload, a side-by-side result and a rematch', async () => {
    const tab = await site.visit('', { hasTouch: true, isMobile: true });
    await tab.press('Duel');
    await tab.page.getByLabel('First player').fill(MARKUP);
    await tab.page.getByLabel('Second player').fill(MARKUP);
    await tab.press('Start the duel');
    await tab.reads('.problem', 'different names');
    await tab.page.getByLabel('Second player').fill('Bo');
    await tab.page.getByLabel('Same board').check();
    await tab.press('Start the duel');
    await tab.reads('.curtain', `${MARKUP}, it is your turn.`);
    expect((await tab.rows()).join('')).toBe('#'.repeat(81));
    await tab.press('Start my turn');
    expect(await tab.button('Hint').isDisabled()).toBe(true);
    await tab.playBlind();
    const firstBoard = await tab.rows();
    await tab.press('Next turn');
    await tab.reads('.curtain', 'Bo, it is your turn.');
    await tab.page.waitForFunction(() => Object.values(localStorage).join().includes('"cleared"'));
    await tab.page.reload();
    await tab.reads('.curtain', 'Bo, it is your turn.');
    await tab.press('Start my turn');
    await tab.playBlind();
    expect(await tab.rows()).toEqual(firstBoard);
    await tab.reads('.duel-result', /(Draw|wins)[^]*扫雷\s+Bo\s+Round 1/);
    expect(await tab.page.locator('main img').count()).toBe(0);
    await tab.page.setViewportSize({ width: 320, height: 568 });
    const hiddenPixels = () =>
      tab.page.locator('.viewport').evaluate((view) => view.scrollHeight - view.clientHeight);
    await tab.page.waitForFunction(() => document.querySelector('.grid')!.clientWidth < 320);
    await expect.poll(hiddenPixels).toBe(0);
    await tab.press('Rematch');
    await tab.reads('.curtain', 'Bo, it is your turn.');
    expect(await tab.page.locator('.duel-result').count()).toBe(0);
  });

  it('shares a win as a challenge, which another browser takes up', async () => {
    const sender = await site.play();
    await sender.click('A4');
    await sender.clear(FIELD);
    await sender.press('Share');
    const link = await sender.page.getByLabel('Challenge link').inputValue();
    expect(parseCode(link).grid.mines()).toEqual(FIELD.mines());

    const tab = await site.visit(link);
    await tab.says(/The challenge: beat [\d.]+ s and \d+ clicks/);
    expect(await tab.cell('A4').getAttribute('aria-label')).toBe('A4, hidden, start here');
    await tab.click('A1');
    await tab.says('stands');
  });

  it('takes a pasted code or board, and warns before showing the code of a game under way', async () => {
    const tab = await site.visit();
    const paste = async (text: string) => {
      await tab.page.getByLabel('Code or board').fill(text);
      await tab.press('Open');
    };
    await tab.fromMenu('Open a code or file');
    await paste('m..\n...');
    await tab.backInGame();
    await tab.hasSize(3, 2);
    await tab.fromMenu('Open a code or file');
    const code = makeCode({ grid: FIELD });
    await paste(code.slice(0, -1));
    await tab.reads('.problem', /code/);
    await paste(` ${code}\n`);
    await tab.backInGame();
    await tab.hasSize(5, 4);
    await tab.click('A4');
    await tab.panel('c');
    expect(await tab.page.locator('#title').innerText()).not.toContain('assisted');
    await tab.press('Show the code');
    await tab.reads('#title', 'assisted');
  });
});
