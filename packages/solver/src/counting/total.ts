import { riskOf, type Component, type Graph } from './graph.ts';
import { balancingOdds, floored, tilt } from './tilt.ts';

// Up to this many undecided mines on the frontier, plain weights cannot leave a double's range.
const UNTILTED_SPREAD = 20;
const TILT_STEPS = 100;

const logFactorials = [0];

export function logFactorial(n: number): number {
  for (let i = logFactorials.length; i <= n; i++)
    logFactorials.push(logFactorials[i - 1] + Math.log(i));
  return logFactorials[n];
}

/** Joins components, and the cells that touch no number, through the one thing they share: the mine total. */
export class Total {
  /** The risk of a cell that touches no number. */
  restRisk = 0;
  /** The work of the last `join`. */
  steps = 0;
  /** Row i: the weight of each number of extra mines (above the least) in the first i components. */
  #before = new Float64Array(256);
  /** The weight of all that follows, for each number of extra mines used so far. */
  #after = new Float64Array(64);
  #worth = new Float64Array(64);

  /**
   * Writes the risks of the components' cells, and returns the logarithm of the number of layouts:
   * -Infinity if there is none, and NaN if finding out would take more steps than the budget.
   */
  join(
    components: readonly Component[],
    restCount: number,
    mines: number,
    budget: number,
    graph: Graph,
    risks: Float64Array,
  ): number {
    let extra = mines;
    let spread = 0;
    let size = 1;
    for (const { least, shares } of components) {
      extra -= least;
      spread += shares.length - 1;
      if (shares.length > 1) size += spread + 1;
    }
    this.steps = 0;
    if (extra < 0 || extra > spread + restCount) return -Infinity;
    if (size > budget) return NaN;
    if (this.#before.length < size) this.#before = new Float64Array(2 * size);
    if (this.#after.length <= spread) {
      this.#after = new Float64Array(2 * spread);
      this.#worth = new Float64Array(2 * spread);
    }

    const logOdds = spread > UNTILTED_SPREAD ? balancingOdds(components, restCount, mines) : 0;
    const tilted = logOdds === 0 ? undefined : components.map((each) => tilt(each, logOdds));
    this.steps = size + (tilted ? TILT_STEPS * spread : 0);
    const weighted = tilted ?? components;
    let logLayouts = this.#weighRest(restCount, extra, spread, logOdds);
    let row = 0;
    let length = (this.#before[0] = 1);
    for (let i = 0; i < components.length; i++) {
      const { shares } = weighted[i];
      logLayouts += Math.log(components[i].layouts) + (tilted ? tilted[i].logScale : 0);
      if (shares.length === 1) continue;
      this.#extend(row, length, shares);
      row += length;
      length += shares.length - 1;
    }

    const total = this.#meetRest(row, length, restCount, extra);
    if (total === 0) return -Infinity;
    for (let i = components.length - 1; i >= 0; i--) {
      const { shares } = weighted[i];
      this.#worth[0] = 1;
      if (shares.length > 1) {
        length -= shares.length - 1;
        row -= length;
        this.#retract(row, length, shares, components[i].shares, total);
      }
      graph.weigh(components[i], this.#worth, risks);
    }
    return logLayouts + Math.log(total);
  }

  /** The binomials of the rest, built outwards from the largest. Returns the log of its true size. */
  #weighRest(cells: number, extra: number, spread: number, logOdds: number): number {
    const after = this.#after;
    const odds = Math.exp(logOdds);
    const fewest = Math.max(0, extra - spread);
    const most = Math.min(cells, extra);
    const peak = Math.max(fewest, Math.min(most, Math.round((cells * odds) / (1 + odds))));
    for (let used = 0; used <= spread; used++) after[used] = 0;
    after[extra - peak] = 1;
    for (let n = peak + 1; n <= most; n++) {
      after[extra - n] = floored((after[extra - n + 1] * odds * (cells - n + 1)) / n);
    }
    for (let n = peak - 1; n >= fewest; n--) {
      after[extra - n] = floored((after[extra - n - 1] * (n + 1)) / (odds * (cells - n)));
    }
    const logBinomial = logFactorial(cells) - logFactorial(peak) - logFactorial(cells - peak);
    return logBinomial + (peak - extra) * logOdds;
  }

  /** Convolves a row with a component, into the next row. */
  #extend(row: number, length: number, shares: readonly number[]): void {
    const before = this.#before;
    for (let used = 0; used < length + shares.length - 1; used++) {
      let sum = 0;
      const most = Math.min(used, shares.length - 1);
      for (let k = Math.max(0, used - length + 1); k <= most; k++)
        sum += before[row + used - k] * shares[k];
      before[row + length + used] = floored(sum);
    }
  }

  #meetRest(row: number, length: number, cells: number, extra: number): number {
    let total = 0;
    let mine = 0;
    let clear = 0;
    for (let used = 0; used < length; used++) {
      const weight = this.#before[row + used] * this.#after[used];
      total += weight;
      mine += weight * (extra - used);
      clear += weight * (cells - extra + used);
    }
    this.restRisk = riskOf(mine, clear);
    return total;
  }

  /** Finds what each of a component's counts is worth, then makes it part of what follows. */
  #retract(
    row: number,
    length: number,
    shares: readonly number[],
    untilted: readonly number[],
    total: number,
  ): void {
    const after = this.#after;
    for (let k = 0; k < shares.length; k++) {
      let sum = 0;
      for (let used = 0; used < length; used++) sum += this.#before[row + used] * after[used + k];
      this.#worth[k] = floored(floored(sum / total) * shares[k]) / untilted[k];
    }
    for (let used = 0; used < length; used++) {
      let sum = 0;
      for (let k = 0; k < shares.length; k++) sum += shares[k] * after[used + k];
      after[used] = floored(sum);
    }
  }
}
