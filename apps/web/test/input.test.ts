import type { Cell } from '@minesweeper/core';
import { expect, it } from 'vitest';
import { FIELD, inBrowser, OPENED } from './rig/site.ts';
import type { Tab } from './rig/tab.ts';

const CHORDED = ['F1***', ...OPENED.slice(1)];
const WON = ['F101F', '11122', '001F1', '00111'];

inBrowser('the mouse and the keyboard', (site) => {
  /** A1 is flagged, so the 1 at A2 is ready to chord. */
  async function readyToChord(): Promise<Tab> {
    const tab = await site.play();
    await tab.click('A4');
    await tab.click('A1', 'right');
    await tab.hover('A2');
    return tab;
  }

  it('wins a game by mouse, and shows its figures beside the board', async () => {
    const tab = await site.play();
    await tab.click('A4');
    await tab.shows(...OPENED);
    await tab.click('A1', 'right');
    await tab.counts('mines', 2);
    await tab.clear(FIELD);
    await tab.shows(...WON);
    await tab.says(/You won in [\d.]+ s with \d+ clicks\. 3BV \d+, [\d.]+ 3BV\/s, efficiency \d+%/);
  });

  it('loses by mouse: the fatal mine and wrong flags stand out, and one click plays on', async () => {
    const tab = await site.play();
    await tab.click('A4');
    await tab.click('B1', 'right');
    await tab.click('D3');
    await tab.shows('m!**m', '111**', '001X*', '001**');
    await tab.says('Better luck next time');
    const uncovered = await tab.page.$$eval('.cell', (cells) =>
      cells.every((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
      }),
    );
    expect(uncovered).toBe(true);
    await tab.press('New game');
    await tab.shows(...Array(4).fill('*****'));
  });

  it('has no dead spot between cells', async () => {
    const tab = await site.play();
    const [a, b] = [await tab.centre('A1'), await tab.centre('B2')];
    await tab.page.mouse.click((a.x + b.x) / 2 + 0.5, (a.y + b.y) / 2 + 0.5);
    await tab.shows('*****', '*1***', '*****', '*****');
  });

  it('previews on the press, opens on the release, and cancels off the board', async () => {
    const tab = await site.play();
    const { mouse } = tab.page;
    await tab.hover('B1');
    await mouse.down();
    await tab.shows('*_***', '*****', '*****', '*****');
    await mouse.move(2, 300);
    await mouse.up();
    await tab.shows('*****', '*****', '*****', '*****');
    await tab.hover('B1');
    await mouse.down();
    await tab.hover('D1');
    await mouse.up();
    await tab.shows('***1*', '*****', '*****', '*****');
  });

  it('chords once with both buttons, in whatever order they go down and up', async () => {
    const tab = await readyToChord();
    const { mouse } = tab.page;
    const orders = [
      ['left', 'right'],
      ['right', 'left'],
    ] as const;
    for (const presses of orders) {
      for (const [first, last] of orders) {
        const clicks = Number(await tab.page.innerText('#clicks'));
        await tab.hover('A2');
        for (const button of presses) await mouse.down({ button });
        await mouse.up({ button: first });
        await tab.hover('D3');
        await mouse.up({ button: last });
        await tab.shows(...CHORDED);
        await tab.counts('clicks', clicks + 1);
        await tab.keys('z');
        await tab.shows('F****', ...OPENED.slice(1));
      }
    }
  });

  it('chords by the middle button, Shift+click, a click on a number and the 1.5 click', async () => {
    const tab = await readyToChord();
    const { mouse, keyboard } = tab.page;
    const undo = async () => {
      await tab.shows(...CHORDED);
      await tab.keys('z');
      await tab.shows('F****', ...OPENED.slice(1));
    };
    await tab.click('A2', 'middle');
    await undo();
    await tab.click('A2');
    await undo();
    await keyboard.down('Shift');
    await tab.click('A2');
    await keyboard.up('Shift');
    await undo();

    await keyboard.down('Control');
    await tab.click('A1');
    await keyboard.up('Control');
    await tab.shows(...OPENED);
    await mouse.down({ button: 'right' });
    await tab.hover('A2');
    await mouse.down();
    await mouse.up();
    await mouse.up({ button: 'right' });
    await tab.shows(...CHORDED);
    const menuShows = await tab
      .cell('A1')
      .evaluate((cell) =>
        cell.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
      );
    expect(menuShows).toBe(false);
  });

  it('is lost and won by keys alone, with the focus on the cursor', async () => {
    const tab = await site.play();
    const focused = () => tab.page.evaluate(() => document.activeElement?.ariaLabel);
    await tab.keys('G', '^', 'Enter');
    await tab.shows(...OPENED);
    expect(await focused()).toBe('A4, empty');
    await tab.keys('g', 'End', ' ');
    await tab.says('E1 was a mine');
    await tab.keys('F3');
    await tab.isIn('ready');
    await tab.clear(FIELD, ({ x, y }: Cell) =>
      tab.keys('g', 'Home', ...'l'.repeat(x), ...Array(y).fill('ArrowDown'), ' '),
    );
    await tab.shows(...WON);
    await tab.keys('3');
    await tab.hasSize(30, 16);
    expect(await focused()).toBe('P9, hidden');
  });

  it('serves a screen reader: one tab stop, named cells, and a sentence for each move', async () => {
    const tab = await site.play();
    const grid = tab.page.getByRole('grid');
    expect(await grid.getByRole('row').count()).toBe(4);
    expect(await grid.getByRole('gridcell').count()).toBe(20);
    await tab.cell('A4').dispatchEvent('click');
    await tab.reads('.spoken', 'Opened 9 cells around A4.');
    await tab.keys('u');
    await tab.reads('.spoken', 'C4, 1');
    await tab.keys('a');
    await tab.says('Around C4: B3, empty; C3, 1; D3, hidden; B4, empty; D4, hidden.');
    await tab.keys('l', 'k', 'f');
    await tab.reads('.spoken', 'Flagged D3, 2 mines left.');
    expect(await grid.locator('[tabindex]').count()).toBe(1);
  });

  it('lets Space press a button that has the focus, but not one that was only clicked', async () => {
    const tab = await site.play();
    await tab.press('Flag mode');
    await tab.keys(' ');
    await tab.shows('*****', '*****', '**1**', '*****');
    await tab.page.getByRole('region', { name: 'Messages' }).focus();
    await tab.keys(' ');
    await tab.button('Pause').focus();
    await tab.keys(' ');
    await tab.isIn('paused');
    await tab.button('Carry on').focus();
    await tab.keys('Enter');
    await expect.poll(() => tab.focused()).toBe('C3, 1');
    await tab.counts('clicks', 1);
  });

  it('counts each left click once while the right button is held', async () => {
    const tab = await readyToChord();
    const { mouse } = tab.page;
    await mouse.down({ button: 'right' });
    for (const cell of ['A2', 'D3', 'D3']) {
      await tab.hover(cell);
      await mouse.down();
      await mouse.up();
    }
    await mouse.up({ button: 'right' });
    await tab.keys('p', 'p');
    await tab.shows(...CHORDED);
    await tab.counts('clicks', 5);
  });

  it('goes to a cell by name, and plays by a key that was rebound', async () => {
    const tab = await site.play();
    await tab.fromMenu('Settings');
    await tab.press('Change the keys');
    await tab.press('Flag f');
    await tab.keys('z');
    await tab.reads('.problem', 'The key z is taken');
    await tab.press('Flag f');
    await tab.keys('t', 'Escape', 'Escape');
    await tab.backInGame();
    await tab.panel(':');
    await tab.keys('b', '1', 'Enter');
    await tab.backInGame();
    await tab.keys('f', 't', 'Shift+ArrowDown', 't');
    await tab.shows('*F***', '*****', '*****', '*F***');
  });

  it('knows the keys by their place on a Russian keyboard', async () => {
    const tab = await site.play();
    const cdp = await tab.page.context().newCDPSession(tab.page);
    for (const [key, code] of [
      ['р', 'KeyH'],
      ['а', 'KeyF'],
    ])
      await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
    await tab.shows('*****', '*****', '*F***', '*****');
  });
});
