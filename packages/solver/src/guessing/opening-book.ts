import type { Field } from '../knowledge/field.ts';
import type { Guess } from './guess.ts';

/** Later positions hardly ever come twice. */
const LONGEST_TRAIL = 60;
const MAX_ENTRIES = 20_000;

/**
 * The guesses already chosen in the first moves of games from a covered board. Many games begin
 * alike, and those guesses are the slowest to choose, since so many cells come close.
 */
export class OpeningBook {
  readonly #guesses = new Map<string, Guess>();

  /** The key is every step of the game in order, so a remembered guess is the one `choose` would give. */
  guessIn({ trail, shown }: Field, choose: () => Guess): Guess {
    if (trail.length > LONGEST_TRAIL) return choose();
    const key = trail.map((step) => (step < 0 ? `${step}=${shown[~step]}` : step)).join();
    const guess = this.#guesses.get(key) ?? choose();
    if (this.#guesses.size < MAX_ENTRIES) this.#guesses.set(key, guess);
    return guess;
  }
}
