import { BANG, type Layouts } from './layouts.ts';
import { Memo } from './memo.ts';

export interface Solution {
  /** The cell to open, and in how many of the layouts perfect play then wins. */
  readonly cell: number;
  readonly wins: number;
}

const NUMBERS = (1 << BANG) - 1;
// A move is a cell's place in the list, under the number of layouts in which it is a mine.
const PLACES = 256;
export const MAX_CELLS = PLACES;

/**
 * Perfect play. A set of layouts is worth the most of them that can be won: the best sum, over
 * the cells, of what the subsets are worth into which that cell's number splits the set. A dead
 * cell, which can show only one number, splits nothing and is never worth opening early.
 */
export class Search {
  /** The work since `solve` was last called. */
  steps = 0;
  #cells: readonly number[] = [];
  #budget = 0;
  #shows: Uint8Array = new Uint8Array(0);
  #count = 0;
  #bestPlace = 0;
  readonly #memo = new Memo();
  /** The sets of layouts and the lists of moves of all the calls under way. */
  #stack = new Int32Array(0);

  /** Undefined if it takes more steps than the budget. */
  solve({ cells, count, shows }: Layouts, budget: number): Solution | undefined {
    const room = (count + cells.length + 32) * (cells.length + 2);
    if (this.#stack.length < room) this.#stack = new Int32Array(room);
    for (let layout = 0; layout < count; layout++) this.#stack[layout] = layout;
    for (let place = 0; place < cells.length; place++) this.#stack[count + place] = place;
    this.#memo.begin(count, budget);
    this.#cells = cells;
    this.#shows = shows;
    this.#count = count;
    this.#budget = budget;
    this.steps = 0;
    this.#bestPlace = -1;
    const wins = this.#wins(0, count, count, count + cells.length, count + cells.length, 0);
    if (this.steps > budget) return undefined;
    // With no live cell, only one layout can be won, and any will do.
    const place =
      this.#bestPlace < 0 ? cells.findIndex((_, i) => shows[i * count] !== BANG) : this.#bestPlace;
    return { cell: cells[place], wins };
  }

  /**
   * After `solve`: in how many layouts perfect play wins if it must begin by opening all of these
   * cells. Undefined once the budget of that `solve` is spent.
   */
  winsOpening(cells: readonly number[]): number | undefined {
    const count = this.#count;
    const columns = cells.map((cell) => this.#cells.indexOf(cell) * count);
    const outcomes = new Map<number, number[]>();
    for (let layout = 0; layout < count; layout++) {
      const numbers = columns.map((column) => this.#shows[column + layout]);
      if (numbers.includes(BANG)) continue;
      const key = numbers.reduce((digits, number) => digits * BANG + number, 0);
      if (!outcomes.get(key)?.push(layout)) outcomes.set(key, [layout]);
    }
    const top = count + this.#cells.length;
    let wins = 0;
    for (const layouts of outcomes.values()) {
      this.#stack.set(layouts);
      wins += this.#wins(0, layouts.length, count, top, top, 0);
    }
    return this.steps > this.#budget ? undefined : wins;
  }

  /**
   * The worth of the layouts in the stack from `first` to `end`, if that is more than `toBeat`;
   * otherwise some upper bound that is not. The stack is free from `top` on.
   */
  #wins(
    first: number,
    end: number,
    firstMove: number,
    endMove: number,
    top: number,
    toBeat: number,
  ): number {
    const size = end - first;
    const stack = this.#stack;
    const shows = this.#shows;
    const memo = this.#memo;
    if (this.steps > this.#budget) return 0;
    const entry = size > 3 ? memo.find(stack, first, end) : -1;
    if (entry >= 0 && memo.settles(entry, toBeat)) return memo.wins(entry);

    // Sorts the live cells, safest first. One that is certainly safe is the only move to try.
    let movesEnd = top;
    let triesEnd = -1;
    for (let i = firstMove; i < endMove; i++) {
      const place = stack[i] & (PLACES - 1);
      if (triesEnd >= 0) {
        stack[movesEnd++] = place;
        continue;
      }
      let seen = 0;
      let mines = 0;
      for (let j = first, column = place * this.#count; j < end; j++) {
        const bit = 1 << shows[column + stack[j]];
        seen |= bit;
        mines += bit >> BANG;
      }
      this.steps += size + 4;
      seen &= NUMBERS;
      if ((seen & (seen - 1)) === 0) continue;
      const move = mines * PLACES + place;
      let at = movesEnd++;
      for (; at > top && stack[at - 1] > move; at--) stack[at] = stack[at - 1];
      stack[at] = move;
      if (mines === 0) triesEnd = top + 1;
    }
    if (triesEnd < 0) triesEnd = movesEnd;

    let best = 1;
    let bestPlace = -1;
    for (let i = top; i < triesEnd; i++) {
      const safe = size - (stack[i] >> 8);
      const bar = Math.max(best, toBeat);
      const wins =
        safe <= bar
          ? safe
          : this.#winsAfter(stack[i] & (PLACES - 1), first, end, top, movesEnd, bar);
      if (wins > best) {
        best = wins;
        bestPlace = stack[i] & (PLACES - 1);
      }
      if (safe <= bar) break;
    }
    if (entry >= 0) memo.keep(entry, best, best > toBeat);
    this.#bestPlace = bestPlace;
    return best;
  }

  /** As `#wins`, when a given cell is opened first. */
  #winsAfter(
    place: number,
    first: number,
    end: number,
    firstMove: number,
    endMove: number,
    toBeat: number,
  ): number {
    const stack = this.#stack;
    const shows = this.#shows;
    const column = place * this.#count;
    // A counting sort by number: ten sizes, ten ends, then the layouts.
    const sizes = endMove;
    const ends = sizes + 10;
    for (let number = 0; number <= BANG; number++) stack[sizes + number] = 0;
    for (let j = first; j < end; j++) stack[sizes + shows[column + stack[j]]]++;
    let top = ends + 10;
    for (let number = 0; number <= BANG; number++) {
      stack[ends + number] = top;
      top += stack[sizes + number];
    }
    for (let j = first; j < end; j++) stack[stack[ends + shows[column + stack[j]]]++] = stack[j];
    this.steps += 2 * (end - first) + 20;

    // Small subsets first: what they lose sets a higher bar for the large ones.
    let bound = end - first - stack[sizes + BANG];
    while (bound > toBeat) {
      let pick = -1;
      for (let number = 0; number < BANG; number++) {
        const size = stack[sizes + number];
        if (size > 1 && (pick < 0 || size < stack[sizes + pick])) pick = number;
      }
      if (pick < 0) break;
      const size = stack[sizes + pick];
      stack[sizes + pick] = 0;
      const last = stack[ends + pick];
      bound -= size;
      bound += this.#wins(last - size, last, firstMove, endMove, top, toBeat - bound);
    }
    return bound;
  }
}
