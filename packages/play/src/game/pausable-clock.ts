import type { Clock } from '@minesweeper/core';

/** A clock that stands still while it is paused. */
export class PausableClock {
  readonly #source: Clock;
  #lastSeen: number | undefined;
  #elapsed = 0;
  paused = false;

  constructor(source: Clock) {
    this.#source = source;
  }

  readonly now: Clock = () => {
    const seen = this.#source();
    if (!this.paused) this.#elapsed += Math.max(0, seen - (this.#lastSeen ?? seen));
    this.#lastSeen = seen;
    return this.#elapsed;
  };

  setPaused(paused: boolean): void {
    this.now();
    this.paused = paused;
  }
}
