import { cellName, Grid, type Cell } from '@minesweeper/core';
import { makeCode } from '@minesweeper/formats/code';
import { median, report, reportRatio } from '@minesweeper/testing/bench';
import type { Browser } from 'playwright-core';
import { serveClient } from '../src/server/serve.ts';
import { builtClient, chromiumPath, launchChromium, NO_BROWSER } from '../test/rig/chromium.ts';
import { builtSizes, elementSizes, FIRST_PLAY_TARGET } from '../test/rig/sizes.ts';

const FRAME_MS = 16.7;
const THROTTLE = 4;
const MOVES = 21;

interface Timing {
  /** From the release of the button to the end of the paint that shows its result. */
  readonly latency: number;
  /** The same, less the idle wait for the display's next frame to begin. */
  readonly work: number;
}

/** `ts` is the clock and `tts` the thread's CPU time, both in microseconds. */
interface Trace {
  readonly traceEvents: { name: string; ts: number; tts: number }[];
}

// The scripts are text, since the bundler that runs this file would add calls of its own to a function.

/** Listeners run in the order they were added, and the client draws the move within its own. */
const BEFORE_THE_CLIENT = `addEventListener('pointerup', () => {
  console.timeStamp('released');
  window.began = performance.now();
}, true)`;

const TIME_NEXT_CLICK = `void (window.timing = new Promise((resolve) => {
  addEventListener('click', () => {
    const handled = performance.now();
    requestAnimationFrame(() => {
      const frame = performance.now();
      // This runs as soon as the frame's style, layout and paint are done.
      scheduler.postTask(() => {
        const painted = performance.now();
        console.timeStamp('painted');
        resolve({ latency: painted - began, work: handled - began + painted - frame });
      }, { priority: 'user-blocking' });
    });
  }, { once: true });
}))`;

/** Mines fill every third column from the `clear`th on, so each safe cell there opens alone. */
function stripes(width: number, height: number, clear: number): Grid {
  const mines = Array.from({ length: width * height }, (_, i) => i).filter(
    (i) => i % width >= clear && (i % width) % 3 === 1,
  );
  return Grid.fromIndices(width, height, mines);
}

async function openBoard(browser: Browser, url: string, grid: Grid) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  await page.addInitScript(BEFORE_THE_CLIENT);
  await page.goto(`${url}?code=${makeCode({ grid })}`);
  const cellAt = (cell: Cell) => page.locator(`[aria-label^="${cellName(cell)},"]`);
  await cellAt({ x: grid.width - 1, y: grid.height - 1 }).waitFor();
  await page.keyboard.type('g^');
  const cdp = await page.context().newCDPSession(page);
  return {
    page,
    async timeClick(cell: Cell, rate = THROTTLE): Promise<Timing> {
      const { x, y } = await cellAt(cell).evaluate((element) => {
        const { x, y } = element.getBoundingClientRect();
        return { x, y };
      });
      await page.mouse.move(x + 8, y + 8);
      await page.mouse.down();
      await page.waitForTimeout(60);
      // Only now: a throttled page keeps a core busy, even while it is idle.
      await cdp.send('Emulation.setCPUThrottlingRate', { rate });
      await page.evaluate(TIME_NEXT_CLICK);
      await page.mouse.up();
      const timing = await page.evaluate<Timing>('timing');
      await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      return timing;
    },
    async timeCascade(rate = THROTTLE): Promise<Timing> {
      const timing = await this.timeClick({ x: 2, y: 8 }, rate);
      await page.keyboard.press('z');
      return timing;
    },
  };
}

/**
 * The CPU time of each client's main thread for the cascade, with no throttle. Unlike the clock,
 * it leaves out the time that a busy machine gives to other programs.
 */
async function cascadeCpuMs(browser: Browser, urls: string[]): Promise<number[]> {
  const boards = [];
  for (const url of urls) boards.push(await openBoard(browser, url, stripes(30, 16, 9)));
  await browser.startTracing(undefined, { categories: ['devtools.timeline'] });
  for (let move = 0; move < MOVES; move++) for (const board of boards) await board.timeCascade(1);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as Trace;
  const stamps = traceEvents.filter(({ name }) => name === 'TimeStamp').sort((a, b) => a.ts - b.ts);
  const spent = Array.from(
    { length: stamps.length / 2 },
    (_, i) => (stamps[2 * i + 1].tts - stamps[2 * i].tts) / 1000,
  );
  await Promise.all(boards.map(({ page }) => page.close()));
  return urls.map((_, client) => median(spent.filter((_, i) => i % urls.length === client)));
}

function reportFrames(what: string, timings: Timing[], atMost?: number): number {
  const work = median(timings.map((timing) => timing.work));
  const detail = `${median(timings.map(({ latency }) => latency)).toFixed(1)} ms with the wait for the frame`;
  report({
    what: `${what}, input to paint at ${THROTTLE}× throttle`,
    value: work,
    unit: ' ms',
    atMost,
    detail,
  });
  return work;
}

const { firstPlay, all } = builtSizes();
report({
  what: 'gzipped before first play',
  value: firstPlay / 1000,
  unit: ' kB',
  atMost: FIRST_PLAY_TARGET / 1000,
});
report({ what: 'gzipped in all', value: all / 1000, unit: ' kB' });
const element = elementSizes();
report({
  what: 'the element as a module, gzipped before first play',
  value: element.module / 1000,
  unit: ' kB',
  atMost: 45,
});
report({ what: 'the element as one script, gzipped', value: element.script / 1000, unit: ' kB' });

if (chromiumPath) {
  const [browser, server] = await Promise.all([launchChromium(), serveClient(builtClient, 0)]);
  const expert = await openBoard(browser, server.url, stripes(30, 16, 9));
  const largest = await openBoard(browser, server.url, stripes(100, 100, 9));
  const [small, large, cascades]: Timing[][] = [[], [], []];
  for (let move = 0; move < MOVES; move++) {
    const cell = { x: 12 + 3 * (move % 5), y: 2 + Math.floor(move / 5) };
    small.push(await expert.timeClick(cell));
    large.push(await largest.timeClick(cell));
  }
  for (let move = 0; move < MOVES / 2; move++) cascades.push(await expert.timeCascade());
  const base = reportFrames('one cell on Expert', small, FRAME_MS);
  reportFrames('a cascade of 160 cells on Expert', cascades, FRAME_MS);
  reportRatio(
    'one cell on 100×100 against Expert',
    reportFrames('one cell on 100×100', large),
    base,
    2,
  );
  // The folder of another build of the client, to compare with.
  const folder = process.env.BASELINE_CLIENT;
  const servers = folder ? [server, await serveClient(folder, 0)] : [server];
  const [cpu, baseline] = await cascadeCpuMs(
    browser,
    servers.map(({ url }) => url),
  );
  report({
    what: 'CPU time of that cascade, unthrottled',
    value: cpu,
    unit: ' ms',
    atMost: FRAME_MS / THROTTLE,
  });
  if (folder) reportRatio('the same against the baseline', cpu, baseline, 1);
  await Promise.all([browser.close(), ...servers.map((each) => each.close())]);
} else {
  console.log(`  Skipped the frame times: ${NO_BROWSER}`);
}
