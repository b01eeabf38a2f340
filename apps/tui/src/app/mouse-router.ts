import type { Cell, Clock } from '@minesweeper/core';
import { isCovered, type SessionState } from '@minesweeper/play';
import type { Canvas } from '../drawing/canvas.ts';
import type { MouseInput } from '../terminal/input.ts';
import { DoubleClickGuard } from './double-click.ts';
import type { ViewStack } from './view-stack.ts';

/** Gives a mouse event to the button under it, or else to the top View. */
export class MouseRouter {
  /** The frame that is showing. Without one nothing can be clicked. */
  canvas: Canvas | undefined;
  readonly #views: ViewStack;
  readonly #doubleClicks: DoubleClickGuard;

  constructor(views: ViewStack, clock: Clock) {
    this.#views = views;
    this.#doubleClicks = new DoubleClickGuard(clock);
  }

  route(input: MouseInput, { gameNumber, phase, question }: SessionState): void {
    const { canvas } = this;
    const { top, pageCount } = this.#views;
    if (input.action !== 'press') return top.mouse?.(input);
    const targetAt = ({ x, y }: Cell): string =>
      canvas?.buttonAt(x, y)?.name ?? [pageCount, gameNumber, isCovered(phase), !question].join();
    if (!canvas || !this.#doubleClicks.allows(input, targetAt)) return;
    const button = input.button === 'left' && canvas.buttonAt(input.x, input.y);
    if (button) button.onClick();
    else top.mouse?.(input);
  }
}
