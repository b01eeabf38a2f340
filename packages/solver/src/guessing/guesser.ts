import type { Counter } from '../counting/counter.ts';
import { UNKNOWN } from '../knowledge/field.ts';
import { SET_SIZE } from '../knowledge/directions.ts';

/** The unknown cell of least risk, or 0. Of equals, the one with the fewest unknown neighbours. */
export function safestOf(counter: Counter): number {
  const { field } = counter;
  const cost = (cell: number): number =>
    counter.riskAt(cell) + 1e-12 * SET_SIZE[field.unknownAround[cell]];
  return field
    .cellsThatAre(UNKNOWN)
    .reduce((best, cell) => (best === 0 || cost(cell) < cost(best) ? cell : best), 0);
}

export class Guesser {
  readonly #counter: Counter;
  constructor(counter: Counter, _effort: number) {
    this.#counter = counter;
  }
  choose(_budget: number): number {
    return safestOf(this.#counter);
  }
}
