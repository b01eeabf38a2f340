import type { Clock } from '@minesweeper/core';

/** A clock that stands still while it is paused. */
export class PausableClock {
  readonly #source: Clock;
  #lastSeen: number | undefined;
  #elapsed = 0;
  paused = false;
  /** While the clock is read at least every second, a longer gap means the process was frozen. */
  onGap: (() => void) | undefined;

  constructor(source: Clock) {
    this.#source = source;
  }

  readonly now: Clock = () => {
    const seen = this.#source();
    const step = Math.max(0, seen - (this.#lastSeen ?? seen));
    this.#lastSeen = seen;
    if (this.paused) return this.#elapsed;
    if (this.onGap && step > FROZEN_MS) this.onGap();
    else this.#elapsed += step;
    return this.#elapsed;
  };

  setPaused(paused: boolean): void {
    this.now();
    this.paused = paused;
  }
}

export const FROZEN_MS = 4000;
