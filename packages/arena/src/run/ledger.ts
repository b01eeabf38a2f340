import type { Message } from '@minesweeper/messages';
import { EFFICIENCY_UNITS, NO_GAMES, type Fault, type Tally } from '../results/standing.ts';
import type { GameRange } from '../shard.ts';

const UNPLAYED = 0;
export const WON = 1;
export const LOST = 2;
const FAULT = 3;

/** What a worker is doing: work of the arena's own, loading a bot, or a bot's move. */
export const STAGES = { arena: 0, loading: 1, playing: 2 } as const;
export type Stage = (typeof STAGES)[keyof typeof STAGES];

const [BEAT, STAGE] = [0, 1];
const [CPU_MS, TIMED_GAMES, SEAT_FIGURES] = [0, 1, 2];
const PULSE_BYTES = 16;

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
  readonly #outcomes: Uint8Array;

  /** Each seat's first fault. Only the main thread enters faults, so these need not be shared. */
  readonly #faults: Map<number, Fault>;

  constructor(data: LedgerData, faults: ReadonlyMap<number, Fault> = new Map()) {
    const { memory, seats } = data;
    const end = (view: ArrayBufferView): number => view.byteOffset + view.byteLength;
    this.data = data;
    this.#faults = new Map(faults);
    this.#pulse = new Int32Array(memory, 0, PULSE_BYTES / 4);
    this.#figures = new Float64Array(memory, end(this.#pulse), seats * SEAT_FIGURES);
    this.#efficiencies = new Uint32Array(memory, end(this.#figures), seats * data.count);
    this.#outcomes = new Uint8Array(memory, end(this.#efficiencies));
  }

  static open({ first, count }: GameRange, seats: number): Ledger {
    const bytes = PULSE_BYTES + seats * (8 * SEAT_FIGURES + (4 + 1) * count);
    return new Ledger({ first, count, seats, memory: new SharedArrayBuffer(bytes) });
  }

  /** The entries so far, out of reach of the worker that made them. */
  copy(): Ledger {
    return new Ledger({ ...this.data, memory: this.data.memory.slice(0) }, this.#faults);
  }

  /** Changes whenever the worker gets anywhere. */
  get beat(): number {
    return Atomics.load(this.#pulse, BEAT);
  }

  get stage(): Stage {
    return this.#pulse[STAGE] as Stage;
  }

  pulse(): void {
    this.#pulse[BEAT]++;
  }

  enter(stage: Stage): void {
    this.pulse();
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
  setFault(seat: number, index: number, reason: Message): void {
    if (!this.#faults.has(seat)) this.#faults.set(seat, { game: index + 1, reason });
    this.setOutcome(seat, index, FAULT);
  }

  addCpuTime(seat: number, cpuMs: number, games: number): void {
    this.#figures[seat * SEAT_FIGURES + CPU_MS] += cpuMs;
    this.#figures[seat * SEAT_FIGURES + TIMED_GAMES] += games;
  }

  /** How many of the batch's games the bot has an outcome for. */
  played(seat: number): number {
    const { first, count } = this.data;
    return (this.nextGame(seat) ?? first + count) - first;
  }

  /** A tally for each bot, of the games that all have played who are still in the run. */
  tallies(isDropped: (seat: number) => boolean = () => false): Tally[] {
    const seats = Array.from({ length: this.data.seats }, (_, seat) => seat);
    const common = Math.min(
      ...seats.filter((seat) => !isDropped(seat)).map((seat) => this.played(seat)),
    );
    const outcomes = seats.map((seat) => this.#outcomesOf(seat));
    return seats.map((seat) => {
      const games = Math.min(common, this.played(seat));
      return games === 0 ? NO_GAMES : this.#tally(seat, games, outcomes);
    });
  }

  #tally(seat: number, games: number, outcomes: readonly Uint8Array[]): Tally {
    const own = outcomes[seat];
    const beat = outcomes.map(() => 0);
    let [wins, faults, efficiencySum] = [0, 0, 0];
    for (let i = 0; i < games; i++) {
      if (own[i] === FAULT) faults++;
      if (own[i] !== WON) continue;
      wins++;
      efficiencySum += this.#efficiencies[seat * this.data.count + i];
      for (let other = 0; other < beat.length; other++)
        if (outcomes[other][i] !== WON) beat[other]++;
    }
    const [cpuMs, timedGames] = this.#figures.subarray(seat * SEAT_FIGURES);
    const firstFault = faults > 0 ? this.#faults.get(seat) : undefined;
    return { games, wins, faults, firstFault, beat, cpuMs, timedGames, efficiencySum };
  }

  #outcomesOf(seat: number): Uint8Array {
    const { count } = this.data;
    return this.#outcomes.subarray(seat * count, (seat + 1) * count);
  }
}
