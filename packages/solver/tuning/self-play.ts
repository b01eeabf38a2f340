// Plays games in which, at each guess, several candidates are played out on the same layout. Most
// branches soon meet again, so the difference between two results has little noise. To cut it
// further, a game never ends on a mine: the mine is shown, and each guess multiplies the result by
// its safety.
import { seededRandom, type Cell, type Grid, type Random } from '@minesweeper/core';
import { Counter, DEFAULT_BUDGET } from '../src/counting/counter.ts';
import { mainAreaOf } from '../src/guessing/area.ts';
import type { Candidate } from '../src/guessing/candidates.ts';
import { chooseGuess } from '../src/guessing/guess.ts';
import { readMove, readOutcome, Signs, startOf } from '../src/guessing/signs.ts';
import { contextOf } from '../src/guessing/worth.ts';
import { Field } from '../src/knowledge/field.ts';
import { MINE, SAFE } from '../src/knowledge/states.ts';

/** One candidate, played out. The lists hold signs, in the order of `Signs`. */
export interface Trial {
  /** The result of the game after this guess. */
  readonly result: number;
  readonly actual: number[];
  /** Averages over what the cell could have been, and over that if it is safe. */
  readonly expected: number[];
  readonly expectedIfSafe: number[];
}

export interface Choice {
  readonly context: readonly number[];
  /** What the chance to win mostly depends on. */
  readonly situation: readonly number[];
  readonly trials: readonly Trial[];
}

const EFFORT = 0.4;
const RIVALS = 3;
const RIVALS_AMONG = 6;

export class SelfPlay {
  readonly choices: Choice[] = [];
  readonly #field: Field;
  readonly #counter: Counter;
  readonly #random: Random = seededRandom('rivals');
  readonly #results = new Map<string, number>();
  #grid!: Grid;

  constructor(field: Field) {
    this.#field = field;
    this.#counter = new Counter(field);
  }

  play(grid: Grid, { x, y }: Cell): void {
    this.#grid = grid;
    this.#field.reset();
    this.#results.clear();
    this.#resultAfter(this.#field.cellAt(x, y), true);
  }

  /** Choices are sampled only along the line that the solver would play, while it lives. */
  #resultAfter(cell: number, sampling: boolean): number {
    const field = this.#field;
    const mark = field.trail.length;
    const number = this.#numberAt(cell);
    if (number === undefined) field.decide(cell, MINE);
    else field.open(cell, number);
    this.#openSafeCells(mark);
    const result =
      field.unknownCount === 0 ? 1 : this.#resultOfGuessing(sampling && number !== undefined);
    field.undo(mark);
    return result;
  }

  #openSafeCells(from: number): void {
    const field = this.#field;
    while (from < field.trail.length) {
      for (; field.settle() && from < field.trail.length; from++) {
        const cell = field.trail[from];
        if (field.state[cell] === SAFE) field.open(cell, this.#numberAt(cell) as number);
      }
      this.#counter.countOrEstimate(DEFAULT_BUDGET);
      this.#counter.decideProven();
    }
  }

  #resultOfGuessing(sampling: boolean): number {
    const counter = this.#counter;
    const key = String.fromCharCode(...this.#field.state);
    const known = this.#results.get(key);
    if (known !== undefined) return known;

    const { cell, winChance, compared } = chooseGuess(counter, DEFAULT_BUDGET, EFFORT);
    counter.countOrEstimate(DEFAULT_BUDGET);
    const result = winChance ?? (1 - counter.riskAt(cell)) * this.#resultAfter(cell, sampling);
    this.#results.set(key, result);
    if (sampling && compared) this.#sample(cell, compared);
    return result;
  }

  #sample(chosen: number, compared: readonly Candidate[]): void {
    const field = this.#field;
    const rivals = compared.filter(({ cell }) => cell !== chosen).slice(0, RIVALS_AMONG);
    while (rivals.length > RIVALS) rivals.splice(this.#random(rivals.length), 1);
    this.#counter.count(DEFAULT_BUDGET);
    const context = contextOf(field, this.#counter.logLayouts, compared);
    const density = field.minesLeft / field.unknownCount;
    const size = Math.log(field.unknownCount);
    this.choices.push({
      context,
      situation: [...context, density, size, density * size, density * field.unknownCount * 0.01],
      trials: [...compared.filter(({ cell }) => cell === chosen), ...rivals].map((move) =>
        this.#try(move),
      ),
    });
  }

  #try(candidate: Candidate): Trial {
    const field = this.#field;
    const counter = this.#counter;
    const { cell, safety } = candidate;
    const signs = new Signs();
    counter.count(DEFAULT_BUDGET);
    const start = startOf(counter, mainAreaOf(counter));
    readMove(signs, field, candidate);
    const expected = Object.values(signs).map(() => 0);
    const expectedIfSafe = [...expected];
    let actual = expected;

    for (const number of [0, 1, 2, 3, 4, 5, 6, 7, 8, undefined]) {
      if (number !== undefined) field.open(cell, number);
      else {
        field.decide(cell, MINE);
        // The 50/50s that are rarer when the cell is safe are that much commoner when it is not.
        signs.otherRelief *= -safety / Math.max(0.01, 1 - safety);
      }
      if (field.settle() && counter.count(DEFAULT_BUDGET)) {
        const chance = Math.exp(counter.logLayouts - start.logLayouts);
        readOutcome(signs, counter, start);
        const values = Object.values(signs) as number[];
        values.forEach((value, i) => {
          expected[i] += chance * value;
          if (number !== undefined) expectedIfSafe[i] += (chance * value) / safety;
        });
        if (number === this.#numberAt(cell)) actual = values;
      }
      field.undo(start.mark);
    }
    return { result: this.#resultAfter(cell, false), actual, expected, expectedIfSafe };
  }

  #numberAt(cell: number): number | undefined {
    const [x, y] = [this.#field.xOf(cell), this.#field.yOf(cell)];
    return this.#grid.isMine(x, y) ? undefined : this.#grid.numberAt(x, y);
  }
}
