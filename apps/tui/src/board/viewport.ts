import { isOnBoard, type Cell, type Size } from '@minesweeper/core';
import { clampedTo } from '@minesweeper/play';

/** The part of a board that shows. */
export class Viewport {
  #board: Size = { width: 1, height: 1 };
  #visible: Size = this.#board;
  #first: Cell = { x: 0, y: 0 };

  /** The cell at the top left. */
  get first(): Cell {
    return this.#first;
  }

  /** True if either size is new. */
  fit({ width, height }: Size, visible: Size): boolean {
    const same = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;
    if (same({ width, height }, this.#board) && same(visible, this.#visible)) return false;
    this.#board = { width, height };
    this.#visible = { width: visible.width, height: visible.height };
    this.scroll(0, 0);
    return true;
  }

  shows({ x, y }: Cell): boolean {
    return isOnBoard(this.#visible, x - this.#first.x, y - this.#first.y);
  }

  /** The nearest cell that shows. */
  nearest(cell: Cell): Cell {
    const { x, y } = clampedTo(this.#visible, {
      x: cell.x - this.#first.x,
      y: cell.y - this.#first.y,
    });
    return { x: x + this.#first.x, y: y + this.#first.y };
  }

  scroll(columns: number, rows: number): void {
    const range = {
      width: this.#board.width - this.#visible.width + 1,
      height: this.#board.height - this.#visible.height + 1,
    };
    this.#first = clampedTo(range, { x: this.#first.x + columns, y: this.#first.y + rows });
  }

  /** A wheel with nothing above or below to reach goes sideways. */
  wheel(cells: number, sideways: boolean): void {
    if (sideways || this.#visible.height === this.#board.height) this.scroll(cells, 0);
    else this.scroll(0, cells);
  }

  /** Scrolls as little as shows the cell and `margin` cells around it. */
  reveal({ x, y }: Cell, margin: number): void {
    const shift = (offset: number, length: number): number => {
      const kept = Math.min(margin, (length - 1) >> 1);
      return Math.min(0, offset - kept) + Math.max(0, offset + kept - (length - 1));
    };
    this.scroll(
      shift(x - this.#first.x, this.#visible.width),
      shift(y - this.#first.y, this.#visible.height),
    );
  }
}
