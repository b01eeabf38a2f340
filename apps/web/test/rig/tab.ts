import { text } from 'node:stream/consumers';
import { cellName, type Cell, type Grid } from '@minesweeper/core';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** A cell, or its name. */
type Place = Cell | string;

/** `watchForSlips` defines it in the page. */
declare const aimAt: (element: Element) => Promise<{ x: number; y: number }>;

/**
 * Runs in the page. The client ignores a press on a board that has just moved, and the second half
 * of a double click. A test is quicker than a person, so it has to know when to wait.
 */
export function watchForSlips(): void {
  // A test may stop the page's clock, so the real one is kept.
  const { requestAnimationFrame, setTimeout } = window;
  const now = performance.now.bind(performance);
  let movedAt = -Infinity;
  let click = { x: 0, y: 0, at: -Infinity, onBoard: false };
  for (const type of ['scroll', 'zoom']) addEventListener(type, () => (movedAt = now()), true);
  const onClick = ({ x, y, target }: MouseEvent) =>
    (click = { x, y, at: now(), onBoard: !!(target as Element).closest('.grid') });
  addEventListener('click', onClick, true);

  async function aimAt(element: Element) {
    const onBoard = element.role === 'gridcell';
    for (;;) {
      // A change of layout reaches the board's size two frames later.
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const box = element.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const isNear = Math.hypot(x - click.x, y - click.y) < 25 && !(onBoard && click.onBoard);
      const wait = Math.max(isNear ? click.at + 510 : 0, onBoard ? movedAt + 160 : 0) - now();
      if (wait <= 0) return { x, y };
      await new Promise((proceed) => setTimeout(proceed, wait));
    }
  }
  Object.assign(window, { aimAt });
}

/** A tab of the client, with a player's hands and eyes. */
export class Tab {
  constructor(readonly page: Page) {}

  /** The top panel, or else the game. */
  private get top(): Locator {
    return this.page.locator('.game, dialog').last();
  }

  /** The board in the open panel, or else the game's. */
  private get board(): Locator {
    return this.page.locator('[role=grid]').last();
  }

  cell(place: Place): Locator {
    const name = typeof place === 'string' ? place : cellName(place);
    return this.board.locator(`[aria-label^="${name},"]`);
  }

  centre(place: Place): Promise<{ x: number; y: number }> {
    return this.aimAt(this.cell(place));
  }

  /** The middle of an element, once a press there would be taken as meant. */
  aimAt(target: Locator): Promise<{ x: number; y: number }> {
    return target.evaluate((element) => aimAt(element));
  }

  async hover(place: Place): Promise<void> {
    const { x, y } = await this.centre(place);
    await this.page.mouse.move(x, y);
  }

  async click(place: Place, button: 'left' | 'right' | 'middle' = 'left'): Promise<void> {
    const { x, y } = await this.centre(place);
    await this.page.mouse.click(x, y, { button });
  }

  async tap(place: Place): Promise<void> {
    const { x, y } = await this.centre(place);
    // Stamped, or a slow machine could stretch the tap into a hold.
    const cdp = await this.page.context().newCDPSession(this.page);
    const timestamp = Date.now() / 1000;
    await cdp.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x, y }],
      timestamp,
    });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }

  /** Loads the page again, at another query if one is given, and waits for its game. */
  async reload(query?: string): Promise<void> {
    await (query ? this.page.goto(new URL(query, this.page.url()).href) : this.page.reload());
    await this.page.locator('[aria-busy=false] .cell').first().waitFor();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The button in the open panel, or else on the page. */
  button(name: string | RegExp): Locator {
    return this.top.getByRole('button', { name, exact: true }).last();
  }

  async press(name: string | RegExp): Promise<void> {
    await this.aimAt(this.button(name));
    await this.button(name).click();
  }

  /** Opens a panel by its key. */
  async panel(key: string): Promise<void> {
    await this.keys(key);
    await this.page.locator('dialog .contents > :not(.progress)').first().waitFor();
  }

  async fromMenu(name: string): Promise<void> {
    await this.panel('m');
    await this.press(name);
  }

  async closePanel(): Promise<void> {
    await this.keys('Escape');
    await this.backInGame();
  }

  async backInGame(): Promise<void> {
    await this.page.locator('dialog').first().waitFor({ state: 'detached' });
  }

  /** The board as drawn: `*`, `F`, digits, `m` a mine, `X` the fatal one, `!` a wrong flag, `#` covered. */
  rows(): Promise<string[]> {
    return this.board.evaluate((grid) => {
      const glyphs = Object.entries({
        ...{ hidden: '*', pressed: '_', flag: 'F', covered: '#' },
        ...{ mine: 'm', exploded: 'X', 'wrong-flag': '!' },
      });
      const glyph = ({ classList, textContent }: Element) =>
        glyphs.find(([look]) => classList.contains(look))?.[1] ?? (textContent || '0');
      return [...grid.children].map((row) => [...row.children].map(glyph).join(''));
    });
  }

  async shows(...rows: string[]): Promise<void> {
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  async hasSize(width: number, height: number): Promise<void> {
    const size = (rows: string[]) => [rows[0].length, rows.length];
    await expect.poll(async () => size(await this.rows())).toEqual([width, height]);
  }

  async reads(selector: string, text: string | RegExp): Promise<void> {
    const read = async () => (await this.page.locator(selector).allInnerTexts()).join('\n');
    await expect.poll(read).toMatch(text);
  }

  /** The label of what has the focus. */
  focused(): Promise<string> {
    return this.page.evaluate(() => {
      const { ariaLabel, className, tagName } = document.activeElement!;
      return ariaLabel ?? (className || tagName);
    });
  }

  /** The titles of the open panels, the lowest first. */
  async hasPanels(...titles: string[]): Promise<void> {
    await expect.poll(() => this.page.locator('.heading h2').allTextContents()).toEqual(titles);
  }

  /** Clicks twice on one spot. The clicks are stamped, so that a slow machine cannot part them. */
  async doubleClick(target: Locator, between: () => Promise<unknown>): Promise<void> {
    const place = await this.aimAt(target);
    const cdp = await this.page.context().newCDPSession(this.page);
    const now = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      const click = {
        ...place,
        button: 'left',
        clickCount,
        timestamp: now + clickCount / 10,
      } as const;
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await cdp.send('Input.dispatchMouseEvent', { type, ...click });
      if (clickCount === 1) await between();
    }
  }

  /** Plays the turn of a duel that is about to begin. */
  async playTurn(): Promise<void> {
    await this.press('Start');
    await this.isIn('ready');
    await this.playBlind();
  }

  async exported(button: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return text(await download.createReadStream());
  }

  says(text: string | RegExp): Promise<void> {
    return this.reads('#notices', text);
  }

  async counts(counter: 'mines' | 'clicks' | 'time', value: number): Promise<void> {
    await this.reads(`#${counter}`, new RegExp(`^${value}$`));
  }

  async isIn(phase: string): Promise<void> {
    await expect.poll(() => this.page.locator('.game').getAttribute('data-phase')).toBe(phase);
  }

  /** Opens every safe cell that is still hidden. */
  async clear(grid: Grid, open = (cell: Cell) => this.click(cell)): Promise<void> {
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++)
        if (!grid.isMine(x, y) && (await this.rows())[y][x] === '*') await open({ x, y });
    }
  }

  /** Opens hidden cells, knowing nothing, until the game is over. */
  async playBlind(): Promise<void> {
    await this.page.evaluate(async () => {
      while (!/won|lost/.test(document.querySelector<HTMLElement>('.game')!.dataset.phase!)) {
        document.querySelector<HTMLElement>('.is-start')?.click();
        document.querySelector<HTMLElement>('.cell.hidden')?.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
  }

  /** Drops files on the page, as from a file manager. */
  async drop(files: Record<string, string | Uint8Array>): Promise<void> {
    const contents = Object.entries(files).map(([name, data]) => ({
      name,
      bytes: [...Buffer.from(data)],
    }));
    await this.page.evaluate((contents) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of contents)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, contents);
  }
}
