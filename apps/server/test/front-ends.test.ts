import { cellName } from '@minesweeper/core';
import { jsonLines } from '@minesweeper/testing';
import { chromium } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sitDown } from '../../tui/test/desk.ts';
import { clientFiles, serveClient } from '../../web/src/server/serve.ts';
import { builtClient, chromiumPath, NO_BROWSER } from '../../web/test/rig/chromium.ts';
import { Tab, watchForSlips } from '../../web/test/rig/tab.ts';
import { eventually, open, signUp, startRanked } from './rig/players.ts';
import { startProxy } from './rig/proxy.ts';
import { spawnCommand, startServer, WALLED } from './rig/servers.ts';

const MARKUP = '<i>Ada</i>{red-fg}';

if (!chromiumPath && process.env.CI) test('CI has a browser', () => expect.fail(NO_BROWSER));
else if (!chromiumPath) process.stderr.write(`Skipped the races in a browser: ${NO_BROWSER}\n`);

/** A phone on a home network: plain HTTP, at a name that is not localhost. */
async function phone() {
  const args = ['--host-resolver-rules=MAP mines.test 127.0.0.1'];
  const browser = await chromium.launch({ executablePath: chromiumPath, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 760 }, hasTouch: true });
  const faults: Error[] = [];
  page.on('pageerror', (error) => faults.push(error)).setDefaultTimeout(100_000);
  await page.addInitScript(watchForSlips);
  const shows = (text: string) => page.getByText(text).first().waitFor();
  const visit = (url: string) => page.goto(url.replace('127.0.0.1', 'mines.test'));
  return { page, tab: new Tab(page), faults, shows, visit };
}

describe.skipIf(!chromiumPath)('with a browser', () => {
  const withClient = () =>
    startServer({
      clientFiles: clientFiles(builtClient, { withGameServer: true }),
      timings: { graceMs: 600_000 },
    });

  test('a browser, a terminal and a bot run one race, over a slow link that drops', async () => {
    const { url } = await withClient();
    const link = await startProxy(url, { delayMs: 75 });
    onTestFinished(link.close);
    const bot = spawnCommand([
      'race',
      '--server',
      url,
      '--new',
      '--seats',
      '3',
      '--bot',
      'safest',
      '--json',
    ]);
    const { code } = JSON.parse((await bot.printed(/^.*\n/))[0]);

    const { page, tab, faults, shows, visit } = await phone();
    await visit(`${link.url}?race=${code}`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.getByLabel('Your name').fill(MARKUP);
    await page.keyboard.press('Enter');
    await shows('The race starts when one more player joins.');
    const desk = await sitDown({
      size: [44, 24],
      invitation: { link: `${link.url}?race=${code}`, name: 'Bob' },
    });

    await eventually(() => expect(desk.state.phase).toBe('playing'));
    await desk.open('D4');
    await desk.sees('mine at 52%');
    await desk.sees(MARKUP);
    await page.locator('[data-phase=playing]').waitFor();
    await tab.click('E1');
    const reconnecting = shows('Reconnecting');
    link.isDown = true;
    link.drop();
    await reconnecting;
    await tab.click('E2');
    link.isDown = false;
    await eventually(() => tab.shows('002*2**', '003*3**', '003****', '002****'));

    await page.reload();
    await eventually(() => tab.shows('002*2**', '003*3**', '003****', '002****'));
    for (const [x, y] of [
      [5, 0],
      [6, 3],
    ])
      await tab.click(cellName({ x, y }));
    expect(await bot.exited).toBe(0);
    const [, { standings }] = jsonLines<{ standings: object[] }>(bot.output.stdout);
    expect(standings).toContainEqual(
      expect.objectContaining({ name: MARKUP, won: true, clicks: 5 }),
    );
    await desk.sees('Rematch');

    await tab.press(/^Review a game/);
    await tab.press(/^Bob/);
    await page.locator('dialog [role=grid]').waitFor();
    expect([await page.locator('i').count(), faults]).toEqual([0, []]);
  });

  test('Enter in the name field opens a race, also once a join key is asked for', async () => {
    const files = clientFiles(builtClient, { withGameServer: true });
    const { url } = await startServer({ clientFiles: files, joinKey: 'sesame' });
    const { page, tab, shows, visit } = await phone();
    await visit(url);
    await tab.press(/^Menu/);
    await tab.press(/^Play online/);
    await page.getByLabel('Your name').fill('Ada');
    await page.keyboard.press('Enter');
    await page.getByLabel(/key/i).and(page.locator('input')).fill('sesame');
    expect(await page.locator('input[type=submit]').isVisible()).toBe(false);
    await page.keyboard.press('Enter');
    await shows('Waiting for players.');
  });

  test('a reload returns to a ranked game, but does not bring back a removed player', async () => {
    const { url, db } = await withClient();
    const { page, tab, shows, visit } = await phone();
    await visit(url);
    await tab.press(/^Menu/);
    await tab.press(/^Play online/);
    await page.getByLabel('Your name').fill('Ada');
    await tab.press('Expert');
    await shows('Ranked: Expert');
    await tab.reload();
    await shows('Ranked: Expert');
    await db.deleteFrom('players').execute();
    await tab.reload();
    expect(await page.getByText('Ranked: Expert').count()).toBe(0);
    expect(await db.selectFrom('players').select('name').execute()).toEqual([]);
  });

  test('a leaderboard opens its replay, and a static host offers nothing online', async () => {
    const { url, db } = await withClient();
    await open(await startRanked(await signUp(url, MARKUP), 'daily'), [1, 1], ...WALLED.safe);
    // The table of Beginner is the one that opens first.
    await db.updateTable('bests').set({ level: 'beginner', period: 'all' }).execute();
    await db.updateTable('games').set({ public_at: 0 }).execute();

    const { page, tab, faults, shows, visit } = await phone();
    await visit(url);
    await tab.press(/^Menu/);
    await tab.press('Leaderboards');
    await tab.press(`Replay the game of ${MARKUP}`);
    await page.locator('dialog [role=grid]').waitFor();

    const desk = await sitDown();
    await desk.pick('Play online');
    await eventually(() => expect(desk.screen.text).toContain('Anyone can start a server'));
    await desk.send(`\x1b[200~${url}\x1b[201~`);
    await desk.clickOn('Leaderboards');
    await desk.sees(MARKUP);
    await desk.clickOn(MARKUP);
    await eventually(() => expect(desk.state.report).toMatchObject({ record: { player: MARKUP } }));

    const site = await serveClient(builtClient, 0);
    onTestFinished(site.close);
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await visit(site.url);
    await tab.press(/^Menu/);
    await shows('Settings');
    expect(await page.getByText(/Play online|Leaderboards/).count()).toBe(0);
    expect([asked.filter((address) => /api|enter-/.test(address)), faults]).toEqual([[], []]);
  });
});
