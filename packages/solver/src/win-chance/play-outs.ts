// A play-out never ends on a mine. Each guess multiplies the result by its exact safety, and if the
// layout has a mine there, the layout is drawn again among those that do not. The mean result is
// the chance to win, with far less noise than a count of wins. Playing on with the mine shown would
// be simpler, but biased: a mine tells the player less than a number does.
import { seededRandom, type BoardSpec } from '@minesweeper/core';
import { Counter } from '../counting/counter.ts';
import { chooseGuess, type Guess } from '../guessing/guess.ts';
import { Field } from '../knowledge/field.ts';
import { OPEN, SAFE, UNKNOWN } from '../knowledge/states.ts';
import { DrawnLayout } from './drawn-layout.ts';

/** The result of a play-out. One that had to stop early lies between 0 and its chance so far. */
export interface Result {
  readonly chance: number;
  readonly finished: boolean;
}

const STEPS_PER_COUNT = 1_000_000;
/** This many steps of the endgame search take about as long as one step of a count. */
export const SEARCH_STEPS_PER_STEP = 12;
/** A game with less chance than this is not worth playing on. */
const HOPELESS = 1e-4;
const MAX_REMEMBERED = 50_000;

/** Plays positions of one kind of board to the end, as the solver would at some effort. */
export class PlayOuts {
  readonly field: Field;
  readonly counter: Counter;
  readonly #layout: DrawnLayout;
  readonly #effort: number;
  /** Play-outs often meet the same position, and choosing a guess is most of their cost. */
  readonly #guesses = new Map<number, Guess>();
  /** No safe cell waits in the field's trail before this place. */
  #opened = 0;
  #lastStep = 0;

  constructor(spec: BoardSpec, effort: number) {
    this.field = new Field(spec);
    this.counter = new Counter(this.field);
    this.#layout = new DrawnLayout(this.counter);
    this.#effort = effort;
  }

  /** All the work so far. */
  get steps(): number {
    return this.counter.steps + this.counter.searchSteps / SEARCH_STEPS_PER_STEP;
  }

  /** Sets up a possible position. False if it is too hard to count. */
  load(rows: readonly string[]): boolean {
    this.#opened = 0;
    this.field.reset(rows);
    this.counter.steps += this.field.state.length;
    return this.counter.count(STEPS_PER_COUNT);
  }

  /** After `load`: enters what the count proved, and counts again. False if that is too hard. */
  decideProven(): boolean {
    this.counter.decideProven();
    return this.field.settle() && this.counter.count(STEPS_PER_COUNT);
  }

  /**
   * Opens the cells of a move, and plays on. The seed fixes the layout, so moves that are played
   * with one seed meet the same mines. `onGuess` hears of each later guess before it is taken.
   */
  play(
    rows: readonly string[],
    move: readonly number[],
    seed: string,
    maxSteps: number,
    onGuess?: (guess: Guess, chanceSoFar: number) => void,
  ): Result {
    this.#lastStep = this.steps + maxSteps;
    if (!this.load(rows)) return { chance: 1, finished: false };
    this.#layout.draw(seededRandom(seed));
    const forced = [...move];
    let chance = 1;
    while (chance > HOPELESS) {
      let cell = forced.pop();
      if (cell === undefined) {
        if (!this.#openSafeCells()) break;
        if (this.field.unknownCount === 0) return { chance, finished: true };
        const guess = this.#guess();
        onGuess?.(guess, chance);
        if (guess.winChance !== undefined)
          return { chance: chance * guess.winChance, finished: true };
        cell = guess.cell;
      }
      if (!this.#count()) break;
      chance *= 1 - this.counter.riskAt(cell);
      if (chance === 0) return { chance, finished: true };
      if (!this.#survive(cell, seed)) break;
    }
    return { chance, finished: false };
  }

  /** Opens a cell, once the layout has no mine there. False if that is too hard. */
  #survive(cell: number, seed: string): boolean {
    const { field } = this;
    if (this.#layout.mines[cell] === 1) {
      field.decide(cell, SAFE);
      if (!this.#count()) return false;
      this.#layout.redraw(seededRandom(`${seed} ${cell}`));
      this.counter.steps += field.state.length;
    }
    if (field.state[cell] !== OPEN) field.open(cell, this.#layout.numberAt(cell));
    return true;
  }

  /** Opens cells until none is certainly safe. False if that is too hard. */
  #openSafeCells(): boolean {
    const { field } = this;
    const { trail, state } = field;
    do {
      for (; field.settle() && this.#opened < trail.length; this.#opened++) {
        const cell = trail[this.#opened];
        if (cell > 0 && state[cell] === SAFE) field.open(cell, this.#layout.numberAt(cell));
        this.counter.steps++;
      }
      field.dropSpentNumbers();
      if (!this.#count()) return false;
      this.counter.decideProven();
    } while (this.#opened < trail.length);
    return true;
  }

  #count(): boolean {
    return (
      this.steps < this.#lastStep && this.field.settle() && this.counter.count(STEPS_PER_COUNT)
    );
  }

  #guess(): Guess {
    const key = keyOf(this.field);
    this.counter.steps += this.field.state.length;
    let guess = this.#guesses.get(key);
    if (!guess) {
      if (this.#guesses.size >= MAX_REMEMBERED) this.#guesses.clear();
      guess = chooseGuess(this.counter, STEPS_PER_COUNT, this.#effort);
      this.#guesses.set(key, guess);
    }
    return guess;
  }
}

/** A 53-bit hash of all that the rest of a game depends on: the unknown cells, the needs and the total. */
function keyOf(field: Field): number {
  const { state, unknownAround } = field;
  // The total is spread over all the bits first, or the first cell's word could cancel it.
  let low = Math.imul(field.minesLeft + 1, 0x27d4eb2f);
  let high = Math.imul(field.minesLeft + 1, 0x165667b1);
  for (let cell = 0; cell < state.length; cell++) {
    const isWitness = state[cell] === OPEN && unknownAround[cell] > 0;
    if (!isWitness && state[cell] !== UNKNOWN) continue;
    const word = 8 * cell + (isWitness ? field.need(cell) : 0);
    low = Math.imul(low ^ word, 0x9e3779b1) ^ (low >>> 15);
    high = Math.imul(high ^ word, 0x85ebca6b) ^ (high >>> 13);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
