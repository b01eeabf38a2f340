import { expect, it } from 'vitest';
import { FIELD, inBrowser, OPENED, PHONE } from './rig/site.ts';
import type { Tab } from './rig/tab.ts';

type Point = { x: number; y: number; id?: number };

/** Real touches. Each is stamped with a time that only `wait` moves on, so a slow machine changes nothing. */
async function fingersOn({ page }: Tab) {
  const cdp = await page.context().newCDPSession(page);
  let [now, fingers] = [0, 0];
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Point[]) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (now += 10) / 1000 });
  const hand = {
    /** `points` are all the fingers that are then down. */
    down(points: Point[], at = fingers > 0 ? now : Date.now()) {
      [now, fingers] = [at, points.length];
      return send('touchStart', points);
    },
    move: (...points: Point[]) => send('touchMove', points),
    /** Lifts these fingers, or all. */
    up(...points: Point[]) {
      fingers = points.length && fingers - points.length;
      return send('touchEnd', points);
    },
    wait: (ms: number) => (now += ms),
    async press(point: Point, ms: number) {
      await hand.down([point]);
      hand.wait(ms);
      await hand.up();
    },
  };
  return hand;
}

inBrowser('touch', (site) => {
  it('loses and wins by taps, and chords a tapped number', async () => {
    const tab = await site.play(undefined, PHONE);
    await tab.tap('A1');
    await tab.says('Better luck next time');
    await tab.press('Retry');
    await tab.tap('A4');
    await tab.press('Flag mode');
    await tab.tap('A1');
    await tab.tap('A2');
    await tab.shows('F1***', ...OPENED.slice(1));
    await tab.press('Flag mode');
    await tab.clear(FIELD, (cell) => tab.tap(cell));
    await tab.says('You won');
  });

  it('rings a held cell, and flags it once when the finger lifts', async () => {
    const tab = await site.play(undefined, PHONE);
    const fingers = await fingersOn(tab);
    await fingers.down([await tab.centre('B1')]);
    await tab.page.locator('.held').waitFor();
    await tab.cell('B1').dispatchEvent('contextmenu');
    await tab.counts('clicks', 0);
    fingers.wait(400);
    await fingers.up();
    await tab.shows('*F***', '*****', '*****', '*****');
    await tab.counts('clicks', 1);
    expect(await tab.page.locator('.held').count()).toBe(0);
  });

  it('takes both taps of two thumbs that overlap', async () => {
    const tab = await site.play(undefined, PHONE);
    const fingers = await fingersOn(tab);
    const left = { ...(await tab.centre('B1')), id: 0 };
    const right = { ...(await tab.centre('D1')), id: 1 };
    await fingers.down([left]);
    await fingers.down([left, right]);
    await fingers.up(left);
    await fingers.up();
    await tab.shows('*1*1*', '*****', '*****', '*****');
    await tab.counts('clicks', 2);
  });

  it('forgets a finger whose board is replaced under it', async () => {
    const tab = await site.visit('?preset=intermediate', PHONE);
    await tab.hasSize(16, 16);
    const fingers = await fingersOn(tab);
    await fingers.down([await tab.centre('C3')]);
    await tab.keys('n');
    await fingers.up();
    await tab.keys('f');
    await tab.counts('mines', 39);
    await tab.counts('clicks', 1);
  });

  it('makes no move of a rest and a pinch, a rest and a pan, or a touch that stops a glide', async () => {
    const tab = await site.visit('?size=40x40', PHONE);
    await tab.hasSize(40, 40);
    const fingers = await fingersOn(tab);
    const box = async () => (await tab.cell('U21').boundingBox())!;
    const { x, y } = await tab.centre('U21');
    const before = await box();
    expect(before.width).toBeGreaterThanOrEqual(30);

    await fingers.down([{ x: x - 20, y }]);
    await tab.page.locator('.held').waitFor();
    fingers.wait(400);
    await fingers.down([
      { x: x - 20, y },
      { x: x + 20, y },
    ]);
    for (const reach of [35, 50, 65, 80])
      await fingers.move({ x: x - reach, y }, { x: x + reach, y });
    await fingers.up();
    await expect.poll(async () => (await box()).width).toBeGreaterThan(before.width * 1.3);

    await tab.centre('U21');
    const zoomed = await box();
    const scrolled = await tab.page.evaluateHandle(() => {
      const last = { at: 0 };
      addEventListener(
        'scroll',
        (event) => (last.at = performance.timeOrigin + event.timeStamp),
        true,
      );
      return last;
    });
    await fingers.down([{ x, y }]);
    fingers.wait(400);
    for (const way of [30, 60, 90]) await fingers.move({ x: x - way, y });
    await fingers.up();
    await expect.poll(async () => (await box()).x).toBeLessThan(zoomed.x - 30);
    await fingers.down([{ x, y }], await scrolled.evaluate(({ at }) => at));
    await fingers.up();

    await tab.keys('f');
    await tab.counts('mines', Number((await tab.page.innerText('#title')).split('/')[1]) - 1);
    await tab.counts('clicks', 1);
  });

  it('keeps the flag mode over a reload, and obeys the hold time', async () => {
    const tab = await site.visit('', PHONE);
    await tab.fromMenu('Settings');
    await tab.page.getByLabel('Touch hold time').fill('500');
    await tab.closePanel();
    await tab.press('Flag mode');
    await tab.reload();
    expect(await tab.button('Flag mode').getAttribute('aria-pressed')).toBe('true');
    const fingers = await fingersOn(tab);
    await fingers.press(await tab.centre('A1'), 450);
    await tab.counts('mines', 9);
    await fingers.press(await tab.centre('E5'), 520);
    await expect.poll(async () => (await tab.rows())[4][4]).toBe('0');
  });
});
