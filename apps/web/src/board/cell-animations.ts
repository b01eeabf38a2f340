import type { Cell } from '@minesweeper/core';

const LANDING_MS = 240;
const APPEARING_MS = 260;
const IN_TURN = { stepMs: 70, longestMs: 900 };
/** On a huge board, those farther off than this many appear at once. */
const MOST_IN_TURN = 250;

/**
 * Animates the pictures within cells. No cell moves or changes its size, so a click during an
 * animation goes where it would have gone without one.
 */
export class CellAnimations {
  readonly #elementOf: (cell: Cell) => HTMLElement;
  readonly #running = new Set<Animation>();

  constructor(elementOf: (cell: Cell) => HTMLElement) {
    this.#elementOf = elementOf;
  }

  /** The flag drops in from above, and gives a little as it lands. */
  landFlag(cell: Cell): void {
    this.#play(
      cell,
      [
        { backgroundSize: '90% 130%', backgroundPosition: '50% -0.9em', easing: 'ease-in' },
        { backgroundSize: '118% 80%', backgroundPosition: '50% 0.28em', offset: 0.5 },
        { backgroundSize: '100% 100%', backgroundPosition: '50% 0em' },
      ],
      { duration: LANDING_MS },
    );
  }

  blast(cell: Cell): void {
    const ring = { position: 'relative', zIndex: 1 };
    this.#play(
      cell,
      [
        { ...ring, boxShadow: '0 0 0 0 #e11d3ccc', backgroundSize: '170%' },
        { ...ring, boxShadow: '0 0 0.6em 3em #e11d3c00', backgroundSize: '100%' },
      ],
      { duration: 2 * APPEARING_MS, easing: 'ease-out' },
    );
  }

  /** The cells look hidden until their turn comes, which is sooner for those near `origin`. */
  showInTurn(origin: Cell, cells: readonly Cell[]): void {
    const distance = ({ x, y }: Cell): number => Math.hypot(x - origin.x, y - origin.y);
    const nearest = [...cells].sort((a, b) => distance(a) - distance(b)).slice(0, MOST_IN_TURN);
    const stepMs = Math.min(IN_TURN.stepMs, IN_TURN.longestMs / nearest.length);
    const hidden = { backgroundColor: 'var(--tile)', boxShadow: 'var(--relief)' };
    const keyframes = [
      { ...hidden, backgroundSize: '0%', offset: 0 },
      { backgroundSize: '125%', offset: 0.6 },
    ];
    nearest.forEach((cell, i) =>
      this.#play(cell, keyframes, {
        duration: APPEARING_MS,
        delay: (i + 1) * stepMs,
        fill: 'backwards',
      }),
    );
  }

  stop(): void {
    for (const animation of this.#running) animation.cancel();
    this.#running.clear();
  }

  #play(cell: Cell, keyframes: Keyframe[], timing: KeyframeAnimationOptions): void {
    const animation = this.#elementOf(cell).animate(keyframes, timing);
    this.#running.add(animation);
    animation.onfinish = () => this.#running.delete(animation);
  }
}
