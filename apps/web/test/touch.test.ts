import { expect, it } from 'vitest';
import { FIELD, inBrowser, OPENED, PHONE } from './rig/site.ts';
import type { Tab } from './rig/tab.ts';

type Point = { x: number; y: number };

/** Real touches. The page's timers stand still, so only `hold` can make a touch a long one. */
async function fingersOn({ page }: Tab) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  const cdp = await page.context().newCDPSession(page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Point[]) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (...points: Point[]) => send('touchStart', points),
    move: (...points: Point[]) => send('touchMove', points),
    up: () => send('touchEnd', []),
    hold: (ms: number) => page.clock.runFor(ms),
  };
}

inBrowser('touch', (site) => {
  it('loses and wins by taps, and chords a tapped number', async () => {
    const tab = await site.play(undefined, PHONE);
    await fingersOn(tab);
    await tab.tap('A1');
    await tab.says('Better luck next time');
    await tab.button('Retry').tap();
    await tab.tap('A4');
    await tab.button('Flag mode').tap();
    await tab.tap('A1');
    await tab.tap('A2');
    await tab.shows('F1***', ...OPENED.slice(1));
    await tab.button('Flag mode').tap();
    await tab.clear(FIELD, (cell) => tab.tap(cell));
    await tab.says('You won');
  });

  it.each(['no', 'an early', 'a late'])(
    'makes a hold with %s contextmenu event exactly one flag',
    async (menu) => {
      const tab = await site.play(undefined, PHONE);
      const fingers = await fingersOn(tab);
      const raiseMenu = () => tab.cell('B1').dispatchEvent('contextmenu');
      await fingers.down(await tab.centre('B1'));
      if (menu === 'an early') await raiseMenu();
      await fingers.hold(400);
      if (menu === 'a late') await raiseMenu();
      await fingers.up();
      await tab.tap('D1');
      await tab.shows('*F*1*', '*****', '*****', '*****');
      await tab.counts('clicks', 2);
    },
  );

  it('forgets a finger whose board is replaced under it', async () => {
    const tab = await site.visit('?preset=intermediate', PHONE);
    await tab.hasSize(16, 16);
    const fingers = await fingersOn(tab);
    await fingers.down(await tab.centre('L12'));
    await tab.keys('1');
    await tab.hasSize(9, 9);
    await fingers.hold(400);
    await fingers.up();
    await tab.tap('A1');
    await tab.counts('clicks', 1);
    await tab.counts('mines', 10);
  });

  it('pans and pinches a large board without a move', async () => {
    const tab = await site.visit('?size=40x40', PHONE);
    await tab.hasSize(40, 40);
    const fingers = await fingersOn(tab);
    const box = async () => (await tab.cell('U21').boundingBox())!;
    const before = await box();
    expect(before.width).toBeGreaterThanOrEqual(30);

    const { x, y } = await tab.centre('U21');
    await fingers.down({ x: x - 20, y }, { x: x + 20, y });
    for (const reach of [35, 50, 65, 80])
      await fingers.move({ x: x - reach, y }, { x: x + reach, y });
    await fingers.hold(600);
    await fingers.up();
    await expect.poll(async () => (await box()).width).toBeGreaterThan(before.width * 1.3);

    const zoomed = await box();
    await fingers.down({ x, y });
    for (const way of [30, 60, 90]) await fingers.move({ x: x - way, y });
    await expect.poll(async () => (await box()).x).toBeLessThan(zoomed.x - 30);
    await fingers.hold(600);
    await fingers.up();
    await tab.counts('clicks', 0);
    expect((await tab.rows()).join('')).toBe('*'.repeat(1600));
  });

  it('shows the flag mode in force after a new game and a reload, and obeys the hold time', async () => {
    const tab = await site.visit('', PHONE);
    await tab.fromMenu('Settings');
    await tab.page.getByLabel('Touch hold time').fill('500');
    await tab.closePanel();
    await tab.button('Flag mode').tap();
    for (const restart of [() => tab.button('New game').tap(), () => tab.page.reload()]) {
      await restart();
      expect(await tab.button('Flag mode').getAttribute('aria-pressed')).toBe('true');
    }
    const fingers = await fingersOn(tab);
    await fingers.down(await tab.centre('A1'));
    await fingers.hold(450);
    await fingers.up();
    await tab.counts('mines', 9);
    await fingers.down(await tab.centre('E5'));
    await fingers.hold(500);
    await expect.poll(async () => (await tab.rows())[4][4]).toBe('0');
  });
});
