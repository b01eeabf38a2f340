import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { figuresOf } from '@minesweeper/core';
import { readReplay } from '@minesweeper/formats';
import { makePositionCode, positionLink } from '@minesweeper/formats/position-code';
import { convert } from '@minesweeper/formats/write';
import { expect, it, onTestFinished } from 'vitest';
import { DEFAULT_PORT } from '../src/server/serve.ts';
import { playedGame } from './rig/games.ts';
import { FIELD, inBrowser, OPENED } from './rig/site.ts';
import type { Tab } from './rig/tab.ts';

const WIN = 'A4 C1 D4 E4 E3 E2';

async function saved(tab: Tab, button: string | RegExp): Promise<Buffer> {
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press(button)]);
  return buffer(await download.createReadStream());
}

/** Three wins and a loss, two folders deep, with one file that is no replay. */
async function folderOfReplays(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'replays-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'old'));
  const games = [
    [WIN, 900, 'Al'],
    [WIN, 500, 'Al'],
    [WIN, 700, 'Bo'],
    ['A4 A1', 100, 'Al'],
  ] as const;
  for (const [i, [cells, stepMs, player]] of games.entries()) {
    const date = `2027-01-0${i + 1}T12:00:00.000Z`;
    const record = { ...(await playedGame(FIELD, cells, stepMs)), player, date };
    writeFileSync(join(folder, i % 2 ? 'old' : '', `${i}.evf`), convert({ record }, 'evf').bytes);
  }
  writeFileSync(join(folder, 'old', 'cut.avf'), 'no replay');
  return folder;
}

it('links to a position where `minesweeper web` serves it', () => {
  expect(positionLink('P1')).toBe(`http://127.0.0.1:${DEFAULT_PORT}/?position=P1`);
});

inBrowser('the archive, insights and positions', (site) => {
  it('takes a dropped folder, and sorts, filters, charts and saves its games', async () => {
    const tab = await site.visit('', { timezoneId: 'UTC' });
    const { page } = tab;
    const data = { items: [], files: [await folderOfReplays()], dragOperationsMask: 1 };
    const cdp = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await cdp.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    await tab.reads('dialog', /Imported 4 games\. 1 could not be read\.[^]*old\/cut\.avf/);
    await page.setInputFiles('[webkitdirectory]', data.files[0]);
    await tab.reads('dialog', /4 were in the history already[^]*old\/cut\.avf/);

    const lists = (...times: string[]) =>
      expect.poll(() => page.locator('td.column-timeMs').allInnerTexts()).toEqual(times);
    const pick = (name: string, label: string) =>
      page.getByRole('combobox', { name }).selectOption({ label });
    await tab.press('Show the games');
    await lists('0.10 s', '3.50 s', '2.50 s', '4.50 s');
    await tab.press('Time');
    await pick('Result', 'won');
    await lists('2.50 s', '3.50 s', '4.50 s');
    await pick('Player', 'Al, 3 games');
    await lists('2.50 s', '4.50 s');
    await page.getByLabel('To day').fill('2027-01-01');
    await lists('4.50 s');
    await tab.press('Save as a replay');
    expect(readReplay(await saved(tab, /^RAWVF/)).record).toMatchObject({
      player: 'Al',
      timeMs: 4500,
    });
    await tab.keys('Escape');
    await pick('Flagging', 'With flags');
    await tab.reads('dialog', 'No game fits');

    await tab.press('Charts');
    await tab.reads('.plot', '2 personal bests, from 4.50 s to 2.50 s.');
    const bests = page.locator('.plot').first();
    await bests.locator('.u-over').click({ position: { x: 5, y: 50 } });
    await tab.reads('.plot output', '2027-01-01: 4.50 s');
    await bests.getByRole('button', { name: 'Review' }).click();
    await tab.reads('.facts', '4.50 s');
  });

  it('records the pointer through a reload and a key, and saves a replay of the same game', async () => {
    const tab = await site.play();
    await tab.click('A4');
    await tab.click('A1', 'right');
    await tab.reload();
    await tab.isIn('paused');
    await tab.keys('p', 'ArrowRight', 'Space');
    await tab.counts('clicks', 3);
    await tab.clear(FIELD);
    await tab.press('Speed figures');
    await tab.reads('.speed-figures', /Path\s+[1-9][^]*How far the pointer travelled/);
    await tab.press('Save as a replay');
    const own = readReplay(await saved(tab, /JSON/)).record;
    const replay = readReplay(await saved(tab, /^EVF/)).record;
    const { moves, clicks, timeMs } = own;
    expect(replay).toMatchObject({ moves, clicks, timeMs, outcome: 'won' });
    expect(figuresOf(replay).path).toBe(figuresOf(own).path);
  });

  it('gives advice that opens its position and its lesson', async () => {
    const games = [];
    for (let i = 0; i < 24; i++)
      games.push({ ...(await playedGame(FIELD, 'A4 A1', 900 + i)), origin: 'random' });
    const tab = await site.visit();
    await tab.drop({ 'games.jsonl': games.map((game) => JSON.stringify(game)).join('\n') });
    await tab.reads('dialog', 'Imported 24 games');
    await tab.closePanel();
    await tab.fromMenu('Insights');
    await tab.press('Show the position');
    await tab.reads('.caption', /A1/);
    await tab.shows(...OPENED);
    await tab.keys('Escape');
    await tab.press('Take the lesson');
    await tab.backInGame();
    await tab.reads('#title', 'The 1-1 pattern');
  });

  it('shares a position for free, and counts odds in its picture as help', async () => {
    const tab = await site.play();
    await tab.click('A4');
    await tab.fromMenu('Share this position');
    const link = await tab.page.getByLabel('Position link').inputValue();
    expect(String(await saved(tab, 'Save as SVG'))).not.toContain('%');
    expect(await tab.page.locator('#title').innerText()).not.toContain('assisted');
    await tab.page.getByLabel('With the odds').check();
    await tab.reads('#title', 'assisted');
    expect(String(await saved(tab, 'Save as SVG'))).toContain('0%');
    const png = await saved(tab, 'Save as PNG');
    expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(['PNG', 404]);

    const friend = await site.visit(link);
    await friend.hasPanels('Analysis board');
    await friend.shows(...OPENED);
    await (await site.visit(link.slice(0, -2))).says(/code/);
  });

  it('counts a link to the position of one’s own game as help', async () => {
    const profile = await site.profile();
    const tab = await site.play({ grid: FIELD }, profile);
    await tab.click('A4');
    await tab.shows(...OPENED);
    const code = makePositionCode({ width: 5, height: 4, mines: 3, rows: OPENED });
    await tab.reload(`?position=${code}`);
    await tab.hasPanels('Analysis board');
    await tab.reads('#title', 'assisted');
  });
});
