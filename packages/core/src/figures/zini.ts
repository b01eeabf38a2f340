// Greedy ZiNi: how many clicks a flagging player needs, estimated from the layout alone. It keeps
// chording the cell with the highest premium, which is the clicks that the chord saves (a click for
// each isolated cell and opening that it opens) less those it costs (the chord, the missing flags,
// and opening the cell itself if that is not 3BV). When no chord pays, it opens a 3BV cell.
import type { Grid } from '../layout/grid.ts';
import { ISOLATED, type Regions } from '../record/bbbv.ts';

const OUTSIDE = 0;
const MINE = 1;
const ZERO = 2;
const LONE = 3;
const BORDER = 4;

/** Low enough that no gain lifts it to 0. */
const NEVER = -64;

export function zini(grid: Grid, regions: Regions): number {
  return new GreedyPlay(grid, regions).run();
}

/**
 * Cells are numbered by columns, which is the order that breaks ties, inside a frame one cell wide,
 * so that every cell has eight neighbours at fixed offsets.
 */
class GreedyPlay {
  readonly #offsets: readonly number[];
  readonly #kinds: Uint8Array;
  /** Open, or for a mine, flagged. */
  readonly #done: Uint8Array;
  readonly #premiums: Int8Array;
  /** The last opening that counted towards a cell's premium, so that none counts twice. */
  readonly #touched: Int32Array;
  readonly #queue: PremiumQueue;
  #floods = 0;

  constructor(grid: Grid, { labels }: Regions) {
    const { width, height } = grid;
    const column = height + 2;
    const cells = (width + 2) * column;
    this.#offsets = [-column - 1, -column, -column + 1, -1, 1, column - 1, column, column + 1];
    this.#kinds = new Uint8Array(cells);
    this.#done = new Uint8Array(cells);
    this.#premiums = new Int8Array(cells).fill(NEVER);
    this.#touched = new Int32Array(cells);
    const openings = new Int32Array(cells);
    for (let y = 0, index = 0; y < height; y++) {
      for (let cell = column + y + 1, x = 0; x < width; x++, index++, cell += column) {
        const label = labels[index];
        const safeKind = label > 0 ? ZERO : label === ISOLATED ? LONE : BORDER;
        this.#kinds[cell] = grid.isMineAtIndex(index) ? MINE : safeKind;
        openings[cell] = Math.max(label, 0);
      }
    }
    for (let cell = 0; cell < cells; cell++) {
      if (this.#kinds[cell] >= LONE) this.#premiums[cell] = this.#firstPremium(cell, openings);
    }
    this.#queue = new PremiumQueue(this.#premiums);
  }

  run(): number {
    const kinds = this.#kinds;
    let clicks = 0;
    for (let next = 0; next < kinds.length;) {
      const best = this.#queue.best;
      if (this.#premiums[best] >= 0) {
        clicks += this.#chord(best);
      } else if (!this.#done[next] && (kinds[next] === ZERO || kinds[next] === LONE)) {
        this.#open(next);
        clicks++;
      } else {
        next++;
      }
    }
    return clicks;
  }

  #firstPremium(cell: number, openings: Int32Array): number {
    const offsets = this.#offsets;
    let premium = this.#kinds[cell] === BORDER ? -2 : -1;
    for (let i = 0; i < 8; i++) {
      const kind = this.#kinds[cell + offsets[i]];
      if (kind === MINE) premium--;
      else if (kind === LONE) premium++;
      else if (kind === ZERO) {
        let first = 0;
        while (openings[cell + offsets[first]] !== openings[cell + offsets[i]]) first++;
        if (first === i) premium++;
      }
    }
    return premium;
  }

  /** Returns the clicks that it took. */
  #chord(cell: number): number {
    let clicks = this.#done[cell] ? 1 : 2;
    this.#open(cell);
    for (const offset of this.#offsets) {
      const next = cell + offset;
      if (this.#kinds[next] !== MINE) this.#open(next);
      else if (!this.#done[next]) {
        this.#done[next] = 1;
        this.#changeAround(next, 1);
        clicks++;
      }
    }
    return clicks;
  }

  #open(cell: number): void {
    const kind = this.#kinds[cell];
    if (kind === OUTSIDE || this.#done[cell]) return;
    this.#done[cell] = 1;
    if (kind === LONE) this.#changeAround(cell, -1);
    else if (kind === BORDER) this.#change(cell, 1);
    else this.#flood(cell);
  }

  #flood(seed: number): void {
    const flood = ++this.#floods;
    for (const stack = [seed]; stack.length > 0;) {
      const zero = stack.pop() ?? seed;
      for (const offset of this.#offsets) {
        const next = zero + offset;
        const kind = this.#kinds[next];
        if (kind === OUTSIDE || this.#touched[next] === flood) continue;
        this.#touched[next] = flood;
        // A border cell loses this opening, but no longer needs a click of its own if it did.
        if (kind === ZERO) stack.push(next);
        else if (this.#done[next]) this.#change(next, -1);
        this.#done[next] = 1;
      }
    }
  }

  #changeAround(cell: number, by: number): void {
    for (const offset of this.#offsets) this.#change(cell + offset, by);
  }

  #change(cell: number, by: number): void {
    const premium = (this.#premiums[cell] += by);
    if (premium >= 0 || premium - by >= 0) this.#queue.update(cell);
  }
}

/** A tournament tree over the premiums that are 0 or more; the first cell wins a tie. */
class PremiumQueue {
  readonly #premiums: Int8Array;
  /** A cell's key is `premium * leaves + leaves - cell`, or 0; a node holds its subtree's highest. */
  readonly #keys: Int32Array;
  readonly #leaves: number;

  constructor(premiums: Int8Array) {
    this.#premiums = premiums;
    this.#leaves = premiums.length;
    this.#keys = new Int32Array(2 * premiums.length);
    for (let cell = 0; cell < premiums.length; cell++) if (premiums[cell] >= 0) this.update(cell);
  }

  /** Cell 0, which is in the frame, when no premium is 0 or more. */
  get best(): number {
    return (this.#leaves - (this.#keys[1] % this.#leaves)) % this.#leaves;
  }

  update(cell: number): void {
    const keys = this.#keys;
    const premium = this.#premiums[cell];
    let key = premium < 0 ? 0 : (premium + 1) * this.#leaves - cell;
    for (let node = this.#leaves + cell; node > 0 && keys[node] !== key; node >>= 1) {
      keys[node] = key;
      key = Math.max(key, keys[node ^ 1]);
    }
  }
}
