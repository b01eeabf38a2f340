/** Milliseconds from any fixed moment. It should never run backwards. */
export type Clock = () => number;

export const systemClock: Clock = () => performance.now();

/** A game's time, in whole milliseconds. It holds still if the clock steps back. */
export class Stopwatch {
  readonly #clock: Clock;
  #zero: number | undefined;
  #reading: number;

  constructor(clock: Clock, reading: number) {
    this.#clock = clock;
    this.#reading = reading;
  }

  get running(): boolean {
    return this.#zero !== undefined;
  }

  start(): void {
    this.#zero = this.#clock() - this.#reading;
  }

  /** Keeps the last reading. */
  stop(): void {
    this.#zero = undefined;
  }

  read(): number {
    if (this.#zero !== undefined) {
      this.#reading = Math.max(this.#reading, Math.round(this.#clock() - this.#zero));
    }
    return this.#reading;
  }
}
