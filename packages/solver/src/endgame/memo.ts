import { seededRandom } from '@minesweeper/core';

/** What is known of the worth of sets of layouts, however they were reached. */
export class Memo {
  /** Two random words for each layout. A set's key is their two sums. */
  #words = new Int32Array(0);
  /** Three words an entry: the key, then twice the wins, plus one if that is exact and no bound. */
  #table = new Int32Array(0);
  #mask = 0;
  #free = 0;

  begin(layouts: number, budget: number): void {
    if (this.#words.length < 2 * layouts) {
      const random = seededRandom('memo');
      this.#words = new Int32Array(4 * layouts).map(() => random(2 ** 32));
    }
    // Clearing the table must not cost more than the search, so only a long search gets a large one.
    const perLayout = Math.max(32, Math.min(layouts, budget / 400_000));
    const entries = 2 ** Math.min(22, Math.ceil(Math.log2(perLayout * layouts)));
    if (this.#table.length < 3 * entries) this.#table = new Int32Array(3 * entries);
    else this.#table.fill(0, 0, 3 * entries);
    this.#mask = entries - 1;
    this.#free = entries * 0.75;
  }

  /** The entry for a set, made if need be; -1 if there is no more room. */
  find(list: Int32Array, first: number, end: number): number {
    const words = this.#words;
    const table = this.#table;
    let low = 0;
    let high = 0;
    for (let i = first; i < end; i++) {
      low = (low + words[2 * list[i]]) | 0;
      high = (high + words[2 * list[i] + 1]) | 0;
    }
    high |= 1;
    for (let slot = low; ; slot++) {
      const entry = 3 * (slot & this.#mask);
      if (table[entry] === low && table[entry + 1] === high) return entry;
      if (table[entry + 1] !== 0) continue;
      if (this.#free-- <= 0) return -1;
      table[entry] = low;
      table[entry + 1] = high;
      table[entry + 2] = 2 * (end - first);
      return entry;
    }
  }

  wins(entry: number): number {
    return this.#table[entry + 2] >> 1;
  }

  /** Whether the entry is exact, or a bound low enough to show that the set cannot beat this. */
  settles(entry: number, toBeat: number): boolean {
    return (this.#table[entry + 2] & 1) === 1 || this.wins(entry) <= toBeat;
  }

  keep(entry: number, wins: number, exact: boolean): void {
    this.#table[entry + 2] = 2 * wins + Number(exact);
  }
}
