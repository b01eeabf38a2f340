import { sameCell, type Cell } from '@minesweeper/core';
import type { Scene } from '@minesweeper/play';
import type { Canvas } from '../drawing/canvas.ts';
import type { WheelInput } from '../terminal/input.ts';
import { layoutOf, type Layout } from './layout.ts';
import { drawLabels, drawScrollBars } from './rulers.ts';
import { tileOf, withCursor } from './tile.ts';
import { COMPACT } from './tiling.ts';
import { Viewport } from './viewport.ts';

const WHEEL_CELLS = 3;

export interface BoardDrawing {
  /** The cell to keep in sight, whenever it changes. */
  readonly focus?: Cell;
  /** How many cells around the focus to keep in sight too. */
  readonly margin: number;
  readonly showsCursor?: boolean;
  /** Rows to keep free under the board. */
  readonly stripRows?: number;
}

/** Draws any Scene, live or played back, and knows which cell is where. */
export class BoardPanel {
  readonly viewport: Viewport = new Viewport();
  #layout: Layout | undefined;
  #focus: Cell | undefined;

  draw(
    canvas: Canvas,
    scene: Scene,
    { focus, margin, showsCursor, stripRows }: BoardDrawing,
  ): Layout {
    const { look } = canvas;
    const layout = (this.#layout = layoutOf(canvas, scene, look, stripRows));
    const { tiling, cells, visible } = layout;
    const resized = this.viewport.fit(scene, visible);
    if (focus && resized) this.viewport.reveal(focus, Infinity);
    else if (focus && !sameCell(focus, this.#focus)) this.viewport.reveal(focus, margin);
    this.#focus = focus;

    const { first } = this.viewport;
    const isCompact = tiling === COMPACT;
    for (let row = 0; row < visible.height; row++) {
      for (let column = 0; column < visible.width; column++) {
        const cell = { x: first.x + column, y: first.y + row };
        const tile = tileOf(scene, cell, look, isCompact);
        const face = showsCursor && sameCell(cell, focus) ? withCursor(tile, look) : tile;
        tiling.draw(
          canvas,
          cells.x + column * tiling.pitch.width,
          cells.y + row * tiling.pitch.height,
          face,
        );
      }
    }
    tiling.frame?.(canvas, cells);
    // Large cells are easy to find by eye, and cost enough bytes a move as it is.
    drawLabels(canvas, layout, first, isCompact ? focus : undefined);
    drawScrollBars(canvas, layout, first, scene);
    return layout;
  }

  /** Changes whenever another cell comes to lie at some place on the screen. */
  get placement(): string {
    return JSON.stringify([this.#layout?.cells, this.viewport.first]);
  }

  wheel({ step, sideways }: WheelInput): void {
    this.viewport.wheel(step * WHEEL_CELLS, sideways);
  }

  /** The cell at a place on the screen. */
  cellAt(x: number, y: number): Cell | undefined {
    if (!this.#layout) return undefined;
    const { cells, visible, tiling } = this.#layout;
    const [across, down] = [x - cells.x, y - cells.y];
    if (across < 0 || down < 0 || across >= cells.width || down >= cells.height) return undefined;
    const { first } = this.viewport;
    return {
      x: first.x + Math.min(visible.width - 1, Math.floor(across / tiling.pitch.width)),
      y: first.y + Math.min(visible.height - 1, Math.floor(down / tiling.pitch.height)),
    };
  }

  /** The place on the screen of a point measured in cells: beside its cell's glyph, never on it. */
  placeOf(point: Cell): Cell | undefined {
    const cell = { x: Math.floor(point.x), y: Math.floor(point.y) };
    if (!this.#layout || !this.viewport.shows(cell)) return undefined;
    const { cells, tiling } = this.#layout;
    const { pitch, centre } = tiling;
    const { first } = this.viewport;
    const side = centre.x > 0 && point.x - cell.x < 0.5 ? -1 : 1;
    return {
      x: cells.x + (cell.x - first.x) * pitch.width + centre.x + side,
      y: cells.y + (cell.y - first.y) * pitch.height + centre.y,
    };
  }
}
