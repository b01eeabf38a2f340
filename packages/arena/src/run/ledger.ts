import { EFFICIENCY_UNITS, NO_GAMES, type Tally } from '../results/standing.ts';
import type { GameRange } from '../shard.ts';

const UNPLAYED = 0;
export const WON = 1;
export const LOST = 2;
const FAULT = 3;

/** Whose time it is: the arena's own, a module's while it loads, or a bot's during a move. */
export const STAGES = { arena: 0, loading: 1, playing: 2 } as const;
export type Stage = (typeof STAGES)[keyof typeof STAGES];

const [BEAT, STAGE, SEAT] = [0, 1, 2];
const [CPU_MS, TIMED_GAMES, REASON_LENGTH, SEAT_FIGURES] = [0, 1, 2, 3];
const PULSE_BYTES = 16;
const REASON_BYTES = 400;

/** A Ledger as it crosses to a worker. */
export interface LedgerData extends GameRange {
  readonly seats: number;
  readonly memory: SharedArrayBuffer;
}

/**
 * A batch of games and how each bot did in them. It lives in shared memory, so that the main thread
 * can see a worker hang, and loses no finished game when it has to end that worker.
 */
export class Ledger {
  readonly data: LedgerData;
  readonly #pulse: Int32Array;
  readonly #figures: Float64Array;
  readonly #efficiencies: Uint32Array;
  readonly #reasons: Uint8Array;
  readonly #outcomes: Uint8Array;

  constructor(data: LedgerData) {
    const { memory, seats } = data;
    const end = (view: ArrayBufferView): number => view.byteOffset + view.byteLength;
    this.data = data;
    this.#pulse = new Int32Array(memory, 0, PULSE_BYTES / 4);
    this.#figures = new Float64Array(memory, end(this.#pulse), seats * SEAT_FIGURES);
    this.#efficiencies = new Uint32Array(memory, end(this.#figures), seats * data.count);
    this.#reasons = new Uint8Array(memory, end(this.#efficiencies), seats * REASON_BYTES);
    this.#outcomes = new Uint8Array(memory, end(this.#reasons));
  }

  static open({ first, count }: GameRange, seats: number): Ledger {
    const bytes = PULSE_BYTES + seats * (8 * SEAT_FIGURES + REASON_BYTES + (4 + 1) * count);
    return new Ledger({ first, count, seats, memory: new SharedArrayBuffer(bytes) });
  }

  /** The entries so far, out of reach of the worker that made them. */
  copy(): Ledger {
    return new Ledger({ ...this.data, memory: this.data.memory.slice(0) });
  }

  /** Changes whenever the worker gets anywhere. */
  get beat(): number {
    return Atomics.load(this.#pulse, BEAT);
  }

  get stage(): Stage {
    return this.#pulse[STAGE] as Stage;
  }

  get seat(): number {
    return this.#pulse[SEAT];
  }

  pulse(): void {
    this.#pulse[BEAT]++;
  }

  enter(stage: Stage, seat: number = this.seat): void {
    this.pulse();
    this.#pulse[SEAT] = seat;
    this.#pulse[STAGE] = stage;
  }

  /** The index of the bot's first game without an outcome, if there is one. */
  nextGame(seat: number): number | undefined {
    const offset = this.#outcomesOf(seat).indexOf(UNPLAYED);
    return offset < 0 ? undefined : this.data.first + offset;
  }

  setOutcome(seat: number, index: number, outcome: number): void {
    this.#outcomes[seat * this.data.count + index - this.data.first] = outcome;
  }

  /** `efficiency` is the game's 3BV over its clicks. */
  setWin(seat: number, index: number, efficiency: number): void {
    const place = seat * this.data.count + index - this.data.first;
    this.#efficiencies[place] = Math.round(efficiency * EFFICIENCY_UNITS);
    this.setOutcome(seat, index, WON);
  }

  /** Only the reason of a bot's first fault is kept. */
  setFault(seat: number, index: number, reason: string): void {
    if (!this.#outcomesOf(seat).includes(FAULT)) {
      this.#figures[seat * SEAT_FIGURES + REASON_LENGTH] = this.#reasonOf(seat).write(reason);
    }
    this.setOutcome(seat, index, FAULT);
  }

  addCpuTime(seat: number, cpuMs: number, games: number): void {
    this.#figures[seat * SEAT_FIGURES + CPU_MS] += cpuMs;
    this.#figures[seat * SEAT_FIGURES + TIMED_GAMES] += games;
  }

  /** A tally for each bot, of the games that all of them have played. */
  tallies(): Tally[] {
    const { first, count, seats } = this.data;
    const games = (this.nextGame(seats - 1) ?? first + count) - first;
    return Array.from({ length: seats }, (_, seat) =>
      games === 0 ? NO_GAMES : this.#tally(seat, games),
    );
  }

  #tally(seat: number, games: number): Tally {
    const own = this.#outcomesOf(seat).subarray(0, games);
    const firstBot = this.#outcomesOf(0);
    let [wins, faults, gained, lost, efficiencySum] = [0, 0, 0, 0, 0];
    for (let i = 0; i < games; i++) {
      if (own[i] === WON) wins++;
      if (own[i] === WON) efficiencySum += this.#efficiencies[seat * this.data.count + i];
      if (own[i] === FAULT) faults++;
      if (own[i] === WON && firstBot[i] !== WON) gained++;
      if (own[i] !== WON && firstBot[i] === WON) lost++;
    }
    const [cpuMs, timedGames, length] = this.#figures.subarray(seat * SEAT_FIGURES);
    const tally = { games, wins, faults, gained, lost, cpuMs, timedGames, efficiencySum };
    if (faults === 0) return tally;
    const reason = this.#reasonOf(seat).toString('utf8', 0, length);
    const game = this.data.first + own.indexOf(FAULT) + 1;
    return { ...tally, firstFault: { game, reason } };
  }

  #reasonOf(seat: number): Buffer {
    const offset = this.#reasons.byteOffset + seat * REASON_BYTES;
    return Buffer.from(this.data.memory, offset, REASON_BYTES);
  }

  #outcomesOf(seat: number): Uint8Array {
    const { count } = this.data;
    return this.#outcomes.subarray(seat * count, (seat + 1) * count);
  }
}
