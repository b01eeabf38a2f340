import type { Cell, Size } from '@minesweeper/core';

const SPREAD_MS = 160;
const FADE_MS = 160;

/**
 * A wave over the cells that a cascade opened. They are already open and playable: this is only a
 * veil above them, one canvas pixel a cell, so it costs the same for any number of them.
 */
export class Ripple {
  readonly canvas = document.createElement('canvas');
  #frame = 0;

  constructor() {
    this.stop();
  }

  /** `tint` names one of the theme's colours. */
  play({ width, height }: Size, from: Cell, cells: readonly Cell[], tint: string): void {
    this.stop();
    if (matchMedia('(prefers-reduced-motion)').matches) return;
    const { canvas } = this;
    const pen = Object.assign(canvas, { width, height, hidden: false }).getContext('2d');
    if (!pen) return;
    const distances = cells.map(({ x, y }) => Math.hypot(x - from.x, y - from.y));
    const msPerCell = SPREAD_MS / Math.max(6, ...distances);
    const began = performance.now();
    let colour: string | undefined;
    const drawFrame = (now: number): void => {
      if (now - began > SPREAD_MS + FADE_MS) return this.stop();
      pen.clearRect(0, 0, width, height);
      pen.fillStyle = colour ??= getComputedStyle(canvas).getPropertyValue(tint);
      cells.forEach(({ x, y }, i) => {
        const faded = (now - began - distances[i] * msPerCell) / FADE_MS;
        pen.globalAlpha = 0.8 * Math.max(0, Math.min(1, 1 - faded));
        pen.fillRect(x, y, 1, 1);
      });
      this.#frame = requestAnimationFrame(drawFrame);
    };
    this.#frame = requestAnimationFrame(drawFrame);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.canvas.hidden = true;
  }
}
