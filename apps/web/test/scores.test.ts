import { makeCode, parseCode } from '@minesweeper/formats/code';
import { expect, it } from 'vitest';
import { playedGame } from './rig/games.ts';
import { FIELD, inBrowser } from './rig/site.ts';

const MARKUP = '=<img src=x onerror=alert(1)>{bold}扫雷';
/** Its first open is safe, and wins. */
const SURE_WIN = '?size=2x2&mines=3';

inBrowser('scores, players, duels and sharing', (site) => {
  it('announces a record, and lists it under a name that is typed afterwards and stays text', async () => {
    const tab = await site.visit(SURE_WIN);
    await tab.click('A1');
    await tab.says('New record: #1 by time');
    await tab.press('Add your name');
    await tab.page.getByRole('textbox').fill(MARKUP);
    await tab.keys('Enter');
    await tab.backInGame();
    await tab.panel('s');
    await tab.reads('[aria-label="Best times"]', MARKUP);
    await tab.reads('[aria-label="Fewest clicks"]', MARKUP);
    await tab.press('Review');
    await tab.reads('.side', MARKUP);
    expect(await tab.page.locator('dialog img').count()).toBe(0);
    await tab.keys('Escape');
    await tab.press('Export, import');
    expect(await tab.exported('Export CSV')).toContain(`'${MARKUP}`);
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
    const copy = await tab.exported('Export history');
    const buffer = Buffer.from(copy);
    await tab.page.setInputFiles('[type=file]:not([webkitdirectory])', {
      name: 'copy.jsonl',
      mimeType: '',
      buffer,
    });
    await tab.reads('dialog', 'Imported 0 games. 25 were in the history already.');

    await tab.press('Records');
    await tab.reads('.chart', 'Time over 25 wins: from 5.00 s to 3.80 s.');
    expect(await tab.page.locator('.chart circle').count()).toBe(25);
    await tab.reads('[aria-label="Best times"] tbody tr:first-child', '3.80 s');
    await tab.press('Games');
    await tab.reads('.game-table', 'Page 1 of 2');
    await tab.button('Next').press('Enter');
    await tab.reads('.game-table', 'Page 2 of 2');
    // The button is now disabled, and must not take the focus, or the keys, with it.
    await expect.poll(() => tab.focused()).toBe('contents');
    await tab.press('Review');
    await tab.reads('.facts', '5.00 s');
    await tab.press('Close');
    await tab.reads('.game-table', 'Page 2 of 2');

    await tab.press('Delete');
    await tab.reads('dialog dialog', /Delete this game \(.*5\.00 s\)/);
    await tab.keys('Escape');
    await tab.hasPanels('Scores');
    await tab.press('Delete');
    await tab.press('Yes, go ahead');
    await expect.poll(() => tab.page.locator('tbody tr').count()).toBe(4);
  });

  it('switches, renames, merges and deletes players, each after a question', async () => {
    const game = await playedGame(FIELD, 'A4 A1');
    const games = ['Al', 'Al', 'Bo', 'Cy'].map((player, i) => {
      const date = new Date(Date.UTC(2027, 0, i + 1)).toISOString();
      return JSON.stringify({
        ...game,
        id: `game-${i}`,
        timeMs: 2000 + i,
        origin: 'random',
        player,
        date,
      });
    });
    const tab = await site.play();
    const { page } = tab;
    const pressFor = (player: string, name: string) =>
      page
        .getByRole('group', { name: player, exact: true })
        .getByRole('button', { name })
        .press('Enter');
    const rename = async (from: string, to: string, question: string) => {
      await pressFor(from, 'Rename or merge');
      await page.getByLabel('New name').fill(to);
      await tab.keys('Enter');
      await tab.reads('dialog dialog', question);
      await tab.press('Yes, go ahead');
      await tab.hasPanels('Players');
    };
    await tab.drop({ 'games.jsonl': games.join('\n') });
    await tab.reads('dialog', 'Imported 4 games');
    await tab.closePanel();
    await tab.fromMenu('Players');
    await pressFor('Al', 'Switch');
    await tab.closePanel();
    await tab.click('A4');

    await tab.fromMenu('Players');
    await rename('Al', 'Alma', 'Rename Al, who has 2 games, to Alma?');
    await rename('Bo', 'Alma', 'Merge the 1 game of Bo into those of Alma?');
    await pressFor('Cy', 'Delete');
    await tab.reads('dialog dialog', 'Delete Cy and their 1 game?');
    await tab.press('Yes, go ahead');
    await tab.reads('.player p', /^Alma\s+3 games, playing now$/);
    await tab.closePanel();

    // The game that was under way goes on, under the new name.
    await tab.click('A1');
    await tab.says('A1 was a mine');
    await tab.fromMenu('Players');
    await tab.reads('.player p', /^Alma\s+4 games, playing now$/);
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
    await tab.reads('.curtain', MARKUP);
    expect((await tab.rows()).join('')).toBe('#'.repeat(81));
    await tab.press('Start');
    await tab.isIn('ready');
    expect(await tab.button('Hint').isDisabled()).toBe(true);
    await tab.playBlind();
    const firstBoard = await tab.rows();
    await tab.press('Next turn');
    await tab.reads('.curtain', /Bo[^]*Round 1/);
    await tab.reload();
    await tab.says('Bo, it is your turn.');
    await tab.playTurn();
    expect(await tab.rows()).toEqual(firstBoard);
    await tab.reload();
    await tab.reads('.sheet', /(Draw|wins)[^]*扫雷\s+Bo\s+Round 1/);
    expect(await tab.page.locator('main img').count()).toBe(0);
    await tab.page.setViewportSize({ width: 320, height: 568 });
    const hiddenPixels = () =>
      tab.page.locator('.viewport').evaluate((view) => view.scrollHeight - view.clientHeight);
    await tab.page.waitForFunction(() => document.querySelector('.grid')!.clientWidth < 320);
    await expect.poll(hiddenPixels).toBe(0);
    await tab.press('Rematch');
    await tab.says('Bo, it is your turn.');
    expect(await tab.page.locator('.sheet').count()).toBe(0);
  });

  it('shares a win as a challenge, which another browser takes up', async () => {
    const sender = await site.play();
    await sender.click('A4');
    await sender.clear(FIELD);
    await sender.press('Share');
    const link = await sender.page.getByLabel('Challenge link').inputValue();
    expect(parseCode(link).grid.mines()).toEqual(FIELD.mines());

    const tab = await site.visit(link);
    await tab.reads('.sheet', /The challenge: beat [\d.]+ s and \d+ clicks/);
    expect(await tab.cell('A4').getAttribute('aria-label')).toBe('A4, hidden, start here');
    await tab.click('A1');
    await tab.says('Everyone begins this board at A4');
    await tab.click('A4');
    await tab.click('A1');
    await tab.says('stands');
  });

  it('takes a pasted code or board, and asks which reading is meant', async () => {
    const tab = await site.visit();
    const paste = async (text: string) => {
      await tab.page.getByLabel('Code or board').fill(text);
      await tab.press('Open');
    };
    await tab.fromMenu('Open a code or file');
    const code = makeCode({ grid: FIELD });
    await paste(code.slice(0, -1));
    await tab.reads('.problem', /code/);
    await paste(` ${code}\n`);
    await tab.backInGame();
    await tab.hasSize(5, 4);

    await tab.fromMenu('Open a code or file');
    await paste('.2xx\n.3xx\n.2xx');
    await tab.reads('.asking', 'more than one way');
    await tab.press(/position/i);
    await tab.reads('.asking', 'how many mines');
    await tab.keys('4', 'Enter');
    await tab.hasPanels('Analysis board');
    await expect.poll(() => tab.cell('C2').getAttribute('aria-label')).toMatch('100% risk');
  });

  it('asks before it shows the code of a game under way', async () => {
    const tab = await site.visit('?preset=expert');
    await tab.click('H8');
    await tab.keys('c');
    await tab.reads('#question', 'will count as assisted');
    expect(await tab.page.locator('#title').innerText()).not.toContain('assisted');
    await tab.keys('y');
    await tab.hasPanels('Share this board');
    await tab.reads('#title', 'assisted');
  });
});
