import { cellName, type Cell, type Grid } from '@minesweeper/core';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** A cell, or its name. */
type Place = Cell | string;

/** A tab of the client, with a player's hands and eyes. */
export class Tab {
  constructor(readonly page: Page) {}

  /** The board in the open panel, or else the game's. */
  private get board(): Locator {
    return this.page.locator('[role=grid]').last();
  }

  cell(place: Place): Locator {
    const name = typeof place === 'string' ? place : cellName(place);
    return this.board.locator(`[aria-label^="${name},"]`);
  }

  async centre(place: Place): Promise<{ x: number; y: number }> {
    const { x, y, width, height } = (await this.cell(place).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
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
    await this.page.touchscreen.tap(x, y);
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The button in the open panel, or else on the page. */
  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
  }

  /** Opens a panel by its key. */
  async panel(key: string): Promise<void> {
    await this.keys(key);
    await this.page.locator('dialog[open]').waitFor();
  }

  async fromMenu(name: string): Promise<void> {
    await this.panel('m');
    await this.page.locator('dialog').getByRole('button', { name }).click();
  }

  async closePanel(): Promise<void> {
    await this.keys('Escape');
    await this.backInGame();
  }

  async backInGame(): Promise<void> {
    await this.page.locator('dialog').waitFor({ state: 'detached' });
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
        document.querySelector<HTMLElement>('.is-start, .cell.hidden')!.click();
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
