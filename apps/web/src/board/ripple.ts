import type { Cell } from '@minesweeper/core';

/** The ripple takes this long from one cell to the next, unless it has too far to go. */
const STEP_MS = 22;
const LONGEST_SPREAD_MS = 240;
const SHRINK_MS = 170;
/** A tile is never opaque, so the number under it can be read from the first frame. */
const OPACITY = 0.7;
/** In pixels of the canvas. What moves this fast need not be sharp. */
const FINEST_CELL = 20;
const LARGEST_SIDE = 800;

/**
 * Tiles that shrink away from the cells of a cascade, the nearest first. The cells are already open
 * and playable. One canvas lies over them, which costs far less than an animation for each.
 */
export class Ripple {
  readonly #field: HTMLElement;
  /** Kept for the next ripple, since a new canvas costs more than its first frame. */
  #canvas: HTMLCanvasElement | undefined;
  #frame = 0;

  constructor(field: HTMLElement) {
    this.#field = field;
  }

  /** The cells are given by their places on the screen. */
  play(origin: Cell, cells: readonly Cell[], colour: string): void {
    this.stop();
    const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
    const scale = Math.min(FINEST_CELL, Math.floor(LARGEST_SIDE / Math.max(width, height)));
    const canvas = (this.#canvas ??= document.createElement('canvas'));
    Object.assign(canvas, { width: width * scale, height: height * scale, ariaHidden: 'true' });
    canvas.className = 'ripple';
    for (const [side, length] of Object.entries({ left, top, width, height }))
      canvas.style.setProperty(side, `calc(var(--cell) * ${length})`);
    const context = canvas.getContext('2d');
    if (!context) return;
    this.#field.append(canvas);
    context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    context.fillStyle = colour;

    const distances = cells.map(({ x, y }) => Math.hypot(x - origin.x, y - origin.y));
    const reach = Math.max(...distances);
    const stepMs = Math.min(STEP_MS, LONGEST_SPREAD_MS / reach);
    let began: number | undefined;
    const paint = (now: number): void => {
      const elapsed = now - (began ??= now);
      if (elapsed >= reach * stepMs + SHRINK_MS) return this.stop();
      context.clearRect(left, top, width, height);
      cells.forEach(({ x, y }, i) => {
        const remaining = 1 - Math.max(0, elapsed - distances[i] * stepMs) / SHRINK_MS;
        if (remaining <= 0) return;
        const side = 0.92 * remaining;
        context.globalAlpha = OPACITY * Math.sqrt(remaining);
        context.fillRect(x + (1 - side) / 2, y + (1 - side) / 2, side, side);
      });
      this.#frame = requestAnimationFrame(paint);
    };
    this.#frame = requestAnimationFrame(paint);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#canvas?.remove();
  }
}
