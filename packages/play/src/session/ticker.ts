import type { Clock } from '@minesweeper/core';
import type { GameHost } from '../game/host.ts';
import type { Clocks } from '../game/local-game.ts';

/** The ticker reads the clock every second, so a gap this long means that nothing was running. */
const FROZEN_MS = 4000;

export interface TickerEvents {
  /** The game's clock shows a new second. */
  onTick(): void;
  /** The process was frozen, the machine slept, or its calendar was changed. */
  onInterruption(): void;
}

/** Wakes once a second while a game's clock runs, and never otherwise. */
export class Ticker {
  readonly #clocks: Clocks;
  readonly #events: TickerEvents;
  #host: GameHost | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastSeen = 0;
  #frozenMs = 0;

  constructor(clocks: Clocks, events: TickerEvents) {
    this.#clocks = clocks;
    this.#events = events;
  }

  /** The clock for games. It leaves out the time in which a game that can pause was frozen. */
  readonly clock: Clock = () => {
    const seen = this.#clocks.clock();
    if (this.#host?.setPaused && seen - this.#lastSeen > FROZEN_MS) {
      this.#frozenMs += seen - this.#lastSeen;
      this.#events.onInterruption();
    }
    this.#lastSeen = seen;
    return seen - this.#frozenMs;
  };

  /** Gives the game whose clock runs, if one does. */
  follow(host: GameHost | undefined): void {
    if (host === this.#host) return;
    clearTimeout(this.#timer);
    this.#lastSeen = this.#clocks.clock();
    this.#host = host;
    if (host) this.#schedule(host);
  }

  #schedule(host: GameHost): void {
    const now = (): number => this.#clocks.today().getTime();
    const before = now();
    // A little past the second, so that a timer that fires early does not need a second one.
    const delay = 1005 - (host.timeMs % 1000);
    this.#timer = setTimeout(() => {
      // Sleep stops the monotonic clock on some systems, so only the calendar shows it.
      if (Math.abs(now() - before - delay) > FROZEN_MS) this.#events.onInterruption();
      this.#schedule(host);
      this.#events.onTick();
    }, delay);
  }
}
