import { FROZEN_MS } from '../round/pausable-clock.ts';
import type { Round } from '../round/round.ts';

export interface Pulse {
  today(): Date;
  /** The clock shows a new second. */
  onTick(): void;
  /** The process was frozen, the machine slept, or its calendar was changed. */
  onInterruption(): void;
}

/** Wakes once a second while a round's clock runs, and never otherwise. */
export class Heartbeat {
  readonly #pulse: Pulse;
  #round: Round | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pulse: Pulse) {
    this.#pulse = pulse;
  }

  follow(round: Round | undefined): void {
    const running = round?.underWay && !round.paused ? round : undefined;
    if (running === this.#round) return;
    clearTimeout(this.#timer);
    if (this.#round) this.#round.clock.onGap = undefined;
    this.#round = running;
    if (!running) return;
    this.#schedule(running);
    // The gap shows up inside a reading of the clock, which is no moment to pause it.
    running.clock.onGap = () => queueMicrotask(this.#pulse.onInterruption);
  }

  #schedule(round: Round): void {
    const { today, onTick, onInterruption } = this.#pulse;
    const before = today().getTime();
    // A little past the second, so that a timer that fires early does not need a second one.
    const delay = 1005 - (round.timeMs % 1000);
    this.#timer = setTimeout(() => {
      // Sleep stops the monotonic clock on some systems, so only the calendar shows it.
      const jumped = Math.abs(today().getTime() - before - delay) > FROZEN_MS;
      this.#schedule(round);
      if (jumped) onInterruption();
      else onTick();
    }, delay);
  }
}
