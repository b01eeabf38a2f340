import { HIDDEN, neighbourIndices, type BoardSpec } from '@minesweeper/core';
import type { Clue } from '../proof/clue.ts';

const [UNDECIDED, SAFE, MINE] = [0, 1, 2];

/**
 * What one number at a time has shown so far in a game. It is brought up to date cell by cell, so
 * that following a whole game costs no more than the size of its board.
 */
export class Deductions {
  /** The cells that are shown to be safe, and are not open yet. */
  readonly safe: Set<number> = new Set();
  /** How many mines, and how many safe cells, are still undecided. */
  minesLeft: number;
  safeLeft: number;
  readonly #spec: BoardSpec;
  readonly #codes: Uint8Array;
  readonly #state: Uint8Array;
  /** The numbers that may still touch an undecided cell. */
  readonly #frontier = new Set<number>();
  readonly #around = new Int32Array(8);

  /** `codes` are live: the caller changes them, and then reports the cells that were opened. */
  constructor(spec: BoardSpec, codes: Uint8Array) {
    this.#spec = spec;
    this.#codes = codes;
    this.#state = new Uint8Array(codes.length);
    this.minesLeft = spec.mines;
    this.safeLeft = codes.length - spec.mines;
  }

  isMine(cell: number): boolean {
    return this.#state[cell] === MINE;
  }

  opened(cells: readonly number[]): void {
    const toRead = [...cells];
    for (const cell of cells) this.#frontier.add(cell);
    for (const cell of cells) {
      if (!this.safe.delete(cell)) this.#decide(cell, SAFE, toRead);
    }
    for (let at = toRead.pop(); at !== undefined; at = toRead.pop()) {
      if (!this.#frontier.has(at)) continue;
      const { need, cells: undecided } = this.#clueAt(at);
      if (need > 0 && need < undecided.length) continue;
      this.#frontier.delete(at);
      for (const cell of undecided) {
        this.#decide(cell, need === 0 ? SAFE : MINE, toRead);
        if (need === 0) this.safe.add(cell);
      }
    }
  }

  /** The numbers that touch undecided cells, with the known mines taken off. */
  clues(): Clue[] {
    return Array.from(this.#frontier, (at) => this.#clueAt(at));
  }

  /** Those of them that touch one cell. */
  cluesAround(cell: number): Clue[] {
    const around = new Int32Array(8);
    const count = neighbourIndices(this.#spec, cell, around);
    return [...around.subarray(0, count)]
      .filter((at) => this.#frontier.has(at))
      .map((at) => this.#clueAt(at));
  }

  #decide(cell: number, state: number, toRead: number[]): void {
    this.#state[cell] = state;
    if (state === MINE) this.minesLeft--;
    else this.safeLeft--;
    const around = this.#around;
    for (let i = 0, count = neighbourIndices(this.#spec, cell, around); i < count; i++) {
      if (this.#codes[around[i]] < HIDDEN) toRead.push(around[i]);
    }
  }

  #clueAt(at: number): Clue {
    const around = this.#around;
    const cells: number[] = [];
    const known: number[] = [];
    for (let i = 0, count = neighbourIndices(this.#spec, at, around); i < count; i++) {
      const state = this.#state[around[i]];
      if (state === MINE) known.push(around[i]);
      else if (state === UNDECIDED) cells.push(around[i]);
    }
    return { at, need: this.#codes[at] - known.length, cells, known };
  }
}
