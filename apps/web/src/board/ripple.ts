import type { Cell } from '@minesweeper/core';
import { div } from './element.ts';

const DURATION_MS = 380;
/** In cells: the radius at which the style sheet draws the ring, and the most that it grows to. */
const DRAWN_RADIUS = 4;
const LARGEST_RADIUS = 16;

/**
 * A ring that spreads over the cells that a cascade opened. They are already open and playable, and
 * only the compositor moves the ring, so it takes no time from input or from the move's own paint.
 */
export class Ripple {
  readonly #ring = div('');
  readonly element: HTMLElement = div('ripple', this.#ring);
  #animation: Animation | undefined;

  play({ x, y }: Cell, cells: readonly Cell[]): void {
    this.stop();
    if (matchMedia('(prefers-reduced-motion)').matches) return;
    const reach = Math.max(...cells.map((cell) => Math.hypot(cell.x - x, cell.y - y)));
    const at = (radius: number): string =>
      `translate(calc(var(--cell) * ${x}), calc(var(--cell) * ${y})) scale(${radius / DRAWN_RADIUS})`;
    this.#animation = this.#ring.animate(
      { transform: [at(1), at(Math.min(reach + 1, LARGEST_RADIUS))], opacity: [0.6, 0] },
      { duration: DURATION_MS, easing: 'ease-out' },
    );
  }

  stop(): void {
    this.#animation?.cancel();
  }
}
