import { readFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { cellName, fromPair } from '@minesweeper/core';
import { readReplay } from '@minesweeper/formats';
import { makeCode } from '@minesweeper/formats/code';
import { makePositionCode } from '@minesweeper/formats/position-code';
import { localCoach } from '@minesweeper/play/solver';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { ELEMENT_AREAS } from '../element-plugin.ts';
import type { MinesweeperBoard, ResultDetail } from '../src/element/types.ts';
import { builtClient } from './rig/chromium.ts';
import { FIELD, inBrowser, PHONE } from './rig/site.ts';
import { Tab } from './rig/tab.ts';

const CODE = makeCode({ grid: FIELD });
const LISTENER = `<script>
  heard = [];
  for (const type of ['minesweeper-move', 'minesweeper-result'])
    addEventListener(type, ({ target, detail }) => heard.push({ id: target.id, ...detail }));
  for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, ({ key }) => heard.push(key));
</script>`;

const heard = (page: Page) => page.evaluate<ResultDetail[]>('heard');

/** One element on a page, with a player's hands and eyes. */
function boardOn(page: Page, id: string) {
  const element = page.locator(`minesweeper-board#${id}`);
  const cell = (name: string) => element.locator(`[aria-label^="${name},"]`);
  return {
    element,
    cell,
    async click(name: string, button: 'left' | 'right' = 'left') {
      await cell(name).scrollIntoViewIfNeeded();
      const { x, y } = await new Tab(page).aimAt(cell(name));
      await page.mouse.click(x, y, { button });
    },
    press: (name: string) => element.getByRole('button', { name, exact: true }).click(),
    says: (text: string | RegExp) =>
      expect.poll(() => element.locator('.frame').innerText()).toMatch(text),
    set: (name: string, value: string) =>
      element.evaluate((it, pair) => it.setAttribute(pair[0], pair[1]), [name, value]),
  };
}

inBrowser('the custom element', (site) => {
  /** A page of another origin than the script, whose host sends no CORS header. */
  async function blog(
    body: string,
    options?: BrowserContextOptions,
    files: Record<string, string> = {},
  ) {
    const html = `<!doctype html><html lang="en"><title>Blog</title>${LISTENER}${body}
      <script src="${site.url}element/minesweeper-board.js"></script>`;
    const server = createServer(({ url = '' }, response) => {
      if (url === '/')
        response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(html);
      else response.writeHead(url in files ? 200 : 404).end(files[url]);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const page = await (await site.profile(options)).newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    expect(await page.locator('.frame').count()).toBeGreaterThan(0);
    await expect.poll(() => page.locator('.frame[aria-busy=true]').count()).toBe(0);
    return page;
  }

  it('plays a code, tells each move and the result, stores nothing, and shows the replay', async () => {
    const files: Record<string, string> = {};
    const page = await blog(
      `<minesweeper-board id="a" code="${CODE}"></minesweeper-board>
       <minesweeper-board id="b" code="${CODE}"></minesweeper-board>`,
      {},
      files,
    );
    const [a, b] = [boardOn(page, 'a'), boardOn(page, 'b')];
    await a.click('A4');
    await a.click('E1', 'right');
    await a.click('E1');
    await a.click('A1');
    await expect
      .poll(() => heard(page))
      .toMatchObject([
        { id: 'a', action: 'open', x: 0, y: 3, cell: 'A4' },
        { id: 'a', action: 'flag', cell: 'E1' },
        { id: 'a', action: 'open', cell: 'A1' },
        { id: 'a', won: false, assisted: false },
      ]);
    expect(await b.element.locator('.cell.hidden').count()).toBe(20);
    const stored = await page.evaluate(async () => [
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      await indexedDB.databases(),
      await caches.keys(),
    ]);
    expect(stored).toEqual([0, 0, '', [], []]);

    const { replay = '' } = (await heard(page))[3];
    expect(readReplay(replay).record.outcome).toBe('lost');
    files['/game.json'] = replay;
    await b.element.evaluate((element) => {
      element.removeAttribute('code');
      element.setAttribute('replay', 'game.json');
    });
    await b.says('Move 1 of 3: open A4');
    await b.press('Step forward');
    await b.says('Move 2 of 3: flag E1');
    await b.press('Play');
    await b.says('The end: lost.');
    expect(await heard(page)).toHaveLength(4);
  });

  it('has the solver: no-guess boards, hints, puzzles and odds', async () => {
    const puzzle = await localCoach.ask('puzzle', { seed: 'element', theme: '1-1', rating: 1000 });
    const position = makePositionCode({ width: 3, height: 2, mines: 1, rows: ['*10', '*10'] });
    const page = await blog(
      `<minesweeper-board id="a" no-guess seed="1"></minesweeper-board>
       <minesweeper-board id="b" puzzle="${puzzle.id}"></minesweeper-board>
       <minesweeper-board id="c" position="${position}" odds></minesweeper-board>`,
    );
    const [a, b, c] = ['a', 'b', 'c'].map((id) => boardOn(page, id));
    await a.click('E5');
    await expect.poll(() => a.cell('E5').getAttribute('class')).toContain('n0');
    await a.press('Hint');
    await a.says('assisted');
    await b.click(cellName(fromPair(puzzle.safe[0])));
    await expect.poll(async () => (await heard(page)).at(-1)).toMatchObject({ id: 'b', won: true });
    expect(await b.element.locator('.frame').innerText()).not.toMatch(/Your rating|Leave/);
    expect(await c.element.locator('.odds').allInnerTexts()).toEqual(['50', '50']);
  });

  it('keeps its keys and styles to itself, and takes none of the page’s', async () => {
    const page = await blog(
      `<style>body { text-transform: uppercase; direction: rtl; letter-spacing: 9px; --tile: red } div { padding: 30px }</style>
       <input><p class="cell flag frame">Text</p><minesweeper-board id="a" code="${CODE}"></minesweeper-board>`,
    );
    const a = boardOn(page, 'a');
    await page.locator('input').pressSequentially('f');
    expect(await heard(page)).toEqual(['f', 'f', 'f']);
    await page.evaluate('heard.length = 0');
    await a.click('A4');
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'f', '3', 'd', '/'])
      await page.keyboard.press(key);
    await expect
      .poll(() => heard(page))
      .toMatchObject([{ cell: 'A4' }, { action: 'flag', cell: 'A1' }]);
    expect(await a.element.locator('.cell').count()).toBe(20);
    await a.says('Mines left');
    const style = (selector: string) =>
      page
        .locator(selector)
        .first()
        .evaluate((it) => {
          const { backgroundColor, direction } = getComputedStyle(it);
          return [backgroundColor, direction];
        });
    expect(await style('body > p')).toEqual(['rgba(0, 0, 0, 0)', 'rtl']);
    expect(await style('.cell.hidden')).toEqual([expect.not.stringContaining('255, 0, 0'), 'ltr']);
    expect(
      (await new AxeBuilder({ page }).include('minesweeper-board').analyze()).violations,
    ).toEqual([]);
  });

  it.each([
    ['preset="beginner" style="width: 300px; height: 300px"', 300],
    ['preset="beginner" style="width: 300px; height: 150px"', 150],
    ['preset="expert" style="width: 600px; height: 320px"', 320],
    ['preset="intermediate" style="max-height: 400px"', 400],
    ['preset="expert"', 720],
  ])('shows every cell with %s', async (attributes, tallest) => {
    const page = await blog(
      `<minesweeper-board id="a" ${attributes}></minesweeper-board>`,
      attributes.includes('style') ? {} : PHONE,
    );
    const { element } = boardOn(page, 'a');
    const overflow = () =>
      element
        .locator('.viewport')
        .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
    await expect.poll(overflow).toEqual([0, 0]);
    expect((await element.boundingBox())!.height).toBeLessThanOrEqual(tallest);
  });

  it('does not scroll the page to a board that is too large for its box', async () => {
    const page = await blog(
      `<p style="height: 3000px"></p><minesweeper-board id="a" size="80x80" style="height: 300px"></minesweeper-board>`,
    );
    await expect
      .poll(() => page.locator('.viewport').evaluate((it) => it.scrollTop))
      .toBeGreaterThan(0);
    expect(await page.evaluate('scrollY')).toBe(0);
  });

  it('keeps its game through a change of skin, language or place, and each has its own', async () => {
    const page = await blog(
      `<minesweeper-board id="a" code="${CODE}"></minesweeper-board><div lang="en-XA"><minesweeper-board id="b"></minesweeper-board></div>`,
    );
    const [a, b] = [boardOn(page, 'a'), boardOn(page, 'b')];
    const colour = () => a.cell('A1').evaluate((it) => getComputedStyle(it).backgroundColor);
    const before = await colour();
    await a.click('A4');
    await a.set('skin', 'classic');
    await a.says('Mines left');
    expect(await colour()).not.toBe(before);
    expect(await b.element.locator('.frame').innerText()).not.toContain('Mines left');
    await a.element.evaluate((it) => document.body.append(it));
    await a.set('lang', 'zh-CN');
    await a.says(/\p{Script=Han}/u);
    expect(await a.element.locator('[role=grid]').getAttribute('aria-label')).not.toMatch(/[a-z]/);
    expect(await a.element.locator('.cell.hidden').count()).toBe(11);
    await a.element.evaluate((it: MinesweeperBoard) => it.restart());
    await expect.poll(() => a.element.locator('.cell.hidden').count()).toBe(20);
  });

  it('is read as UTF-8 by a page in another encoding', async () => {
    const script = readFileSync(join(builtClient, 'element/minesweeper-board.js'), 'utf8');
    const old =
      '<!doctype html><meta charset="windows-1252"><minesweeper-board id="a" lang="zh"></minesweeper-board><script src="copy.js"></script>';
    const page = await blog(
      '<minesweeper-board></minesweeper-board>',
      {},
      { '/copy.js': script, '/old.html': old },
    );
    await page.goto(`${page.url()}old.html`);
    await boardOn(page, 'a').says(/\p{Script=Han}/u);
  });

  it('shows a message in place of a board, until the attribute is mended', async () => {
    const cases = {
      'preset="huge"': /huge/,
      'mines="81"': /81|80/,
      'size="<b>9</b>"': /<b>9<\/b>/,
      'code="nonsense"': /code/,
      'puzzle="nonsense"': /code/,
      'position=""': /code/,
      'replay="missing.avf"': /"missing.avf" could not be fetched/,
      'replay="/"': /\w/,
      'skin="gold"': /"skin" cannot be "gold". It takes tiles, /,
      'lang="tlh"': /no language "tlh"/,
      [`code="${CODE}" preset="expert"`]: /"code" and "preset" cannot be used together/,
    };
    const page = await blog(
      Object.keys(cases)
        .map((given, i) => `<minesweeper-board id="b${i}" ${given}></minesweeper-board>`)
        .join(''),
    );
    expect(await page.getByRole('alert').allInnerTexts()).toEqual(
      Object.values(cases).map((text) => expect.stringMatching(text)),
    );
    expect(await page.locator('.cell:visible').count()).toBe(0);
    const first = boardOn(page, 'b0');
    await first.set('preset', 'beginner');
    await expect.poll(() => first.element.locator('.cell:visible').count()).toBe(81);
  });
});

it('ships the translations of every area of messages that the element has', () => {
  const script = readFileSync(join(builtClient, 'element/minesweeper-board.js'), 'utf8');
  const areas = [...script.matchAll(/id:\W{1,2}([a-z-]+)\.\w+\W{1,2},message:/g)].map(
    ([, area]) => area,
  );
  expect(areas).toContain('session');
  expect([...new Set(areas)].filter((area) => !ELEMENT_AREAS.includes(area))).toEqual([]);
});
