import { meanOf } from '../src/win-chance/interval.ts';

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0);
}

export function minus(a: readonly number[], b: readonly number[]): number[] {
  return a.map((value, i) => value - b[i]);
}

export function times(values: readonly number[], factor: number): number[] {
  return values.map((value) => value * factor);
}

/** Each value less the mean of them all. */
export function centred(values: readonly number[]): number[] {
  const mean = meanOf(values);
  return values.map((value) => value - mean);
}

/** The mean of the lists' first values, of their second values, and so on. */
export function meanOfEach(lists: readonly (readonly number[])[]): number[] {
  return lists[0].map((_, i) => meanOf(lists.map((list) => list[i])));
}

/** Least squares, one row at a time. */
export class Regression {
  /** The normal equations, each with its right-hand side at the end. */
  readonly #sums: Float64Array[];
  #rows = 0;

  constructor(size: number) {
    this.#sums = Array.from({ length: size }, () => new Float64Array(size + 1));
  }

  add(inputs: readonly number[], target: number): void {
    this.#rows++;
    this.#sums.forEach((sums, i) => {
      for (let j = 0; j < inputs.length; j++) sums[j] += inputs[i] * inputs[j];
      sums[inputs.length] += inputs[i] * target;
    });
  }

  /** `pull` says how hard each weight is drawn to 0, given the mean square of its input. */
  solve(pull: (index: number, meanSquare: number) => number): number[] {
    const rows = this.#sums.map((sums, i) => sums.with(i, sums[i] + pull(i, sums[i] / this.#rows)));
    rows.forEach((pivot, i) => {
      for (const row of rows) {
        const factor = row === pivot ? 0 : row[i] / pivot[i];
        for (let j = i; j < row.length; j++) row[j] -= factor * pivot[j];
      }
    });
    return rows.map((row, i) => row[rows.length] / row[i]);
  }
}
