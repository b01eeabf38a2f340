import {
  checkArgument,
  checkOptions,
  checkSpec,
  isOnBoard,
  MinesweeperError,
  type BoardSpec,
  type Cell,
} from '@minesweeper/core';
import { checkBudget, checkCells, checkEffort, checkRows } from './arguments.ts';
import { explainConflict } from './conflict.ts';
import { Counter, DEFAULT_BUDGET } from './counting/counter.ts';
import { chooseGuess, safestOf, type Guess } from './guessing/guess.ts';
import { OpeningBook } from './guessing/opening-book.ts';
import { Field } from './knowledge/field.ts';
import { MINE, OPEN, SAFE, UNKNOWN } from './knowledge/states.ts';

export interface SolverOptions {
  /** How many steps one count of the layouts may take before it settles for estimates. */
  readonly budget?: number;
  /** Scales the search for a guess: 1 by default, and 0 for none. */
  readonly effort?: number;
}

export interface Probabilities {
  /** False when the step budget ran out. */
  readonly exact: boolean;
  /** Each cell's chance of a mine in row order, NaN where it is open. Only a proof gives 0 or 1. */
  readonly risks: Float64Array;
}

export interface BestMove {
  readonly cell: Cell;
  /** It is a guess that no move elsewhere can make safer, so it may as well be taken now. */
  readonly unavoidable: boolean;
}

/**
 * Follows one game: it is told each number, and does no more work than a question needs.
 * Any question throws an ImpossiblePositionError if it finds that no layout fits.
 */
export class Solver {
  readonly spec: BoardSpec;
  readonly #field: Field;
  readonly #counter: Counter;
  readonly #budget: number;
  readonly #effort: number;
  readonly #book = new OpeningBook();
  #beganCovered = true;
  #possible = true;
  /** The length of the field's trail when it was last counted. */
  #countedAt = -1;
  /** No safe cell waits in the trail before this place. */
  #nextInTrail = 0;

  constructor(spec: BoardSpec, options: SolverOptions = {}) {
    checkSpec(spec);
    checkOptions(options);
    const { budget = DEFAULT_BUDGET, effort = 1 } = options;
    checkBudget(budget);
    this.#field = new Field(spec);
    this.#counter = new Counter(this.#field);
    this.spec = this.#field.spec;
    this.#budget = budget;
    this.#effort = checkEffort(effort);
    this.reset();
  }

  /** Starts again, from a covered board or from the rows of a position. Flags count as hidden. */
  reset(rows?: readonly string[]): void {
    this.#counter.frontier.forget();
    this.#countedAt = -1;
    this.#nextInTrail = 0;
    this.#beganCovered = rows === undefined;
    try {
      if (rows !== undefined) checkRows(rows);
      this.#possible = this.#field.reset(rows);
    } catch (error) {
      // Bad rows leave a covered board, not half of a position.
      this.reset();
      throw error;
    }
  }

  /** Tells it the number that a cell shows. A cell that it has already seen is ignored. */
  see(x: number, y: number, number: number): void {
    const field = this.#field;
    const cell = this.#checkedCell(x, y);
    checkArgument(
      Number.isInteger(number) && number >= 0 && number <= 8,
      'bad-cell',
      'a number from 0 to 8',
      number,
    );
    if (field.state[cell] === OPEN) return;
    if (field.state[cell] === MINE) this.#possible = false;
    field.open(cell, number);
  }

  /** A hidden cell that is certainly safe: the same one until its number is seen. */
  safeCell(): Cell | undefined {
    this.#settle();
    if (!this.#waitingCell()) this.#count();
    return this.#toCell(this.#waitingCell());
  }

  /** The cell least likely to be a mine. Undefined when only mines are left. */
  safestCell(): Cell | undefined {
    return this.safeCell() ?? this.#toCell(safestOf(this.#counter));
  }

  /** A safe cell, or else the guess most likely to win. Undefined when only mines are left. */
  bestCell(): Cell | undefined {
    return this.bestMove()?.cell;
  }

  /** As `bestCell`, with what explains the choice. */
  bestMove(): BestMove | undefined {
    const safe = this.safeCell();
    if (safe) return { cell: safe, unavoidable: false };
    // What-ifs overwrite the count.
    this.#countedAt = -1;
    const choose = (): Guess => chooseGuess(this.#counter, this.#budget, this.#effort);
    const guess = this.#beganCovered ? this.#book.guessIn(this.#field, choose) : choose();
    const cell = this.#toCell(guess.cell);
    return cell && { cell, unavoidable: guess.unavoidable === true };
  }

  probabilities(): Probabilities {
    this.#settle();
    this.#count();
    return { exact: this.#counter.exact, risks: this.#counter.risksInRowOrder() };
  }

  /** The chance that none of these cells is a mine, as in a chord. */
  chanceAllSafe(cells: readonly Cell[]): number {
    checkCells(cells);
    this.#settle();
    this.#count();
    const field = this.#field;
    const counter = this.#counter;
    const mark = field.trail.length;
    let chance = 1;
    let stale = false;
    for (const cell of cells.map(({ x, y }) => this.#checkedCell(x, y))) {
      if (stale && !(field.settle() && counter.countOrEstimate(this.#budget))) chance = 0;
      chance *= 1 - counter.riskAt(cell);
      if (chance === 0) break;
      stale = field.state[cell] === UNKNOWN;
      if (stale) field.decide(cell, SAFE);
    }
    if (field.trail.length > mark) this.#countedAt = -1;
    field.undo(mark);
    return chance;
  }

  #waitingCell(): number {
    const { trail, state } = this.#field;
    for (; this.#nextInTrail < trail.length; this.#nextInTrail++) {
      const cell = trail[this.#nextInTrail];
      if (cell > 0 && state[cell] === SAFE) return cell;
    }
    return 0;
  }

  #settle(): void {
    this.#possible &&= this.#field.settle();
    if (!this.#possible) throw explainConflict(this.#field, this.#budget);
  }

  #count(): void {
    const field = this.#field;
    const counter = this.#counter;
    if (this.#countedAt === field.trail.length) return;
    field.dropSpentNumbers();
    this.#possible = counter.countOrEstimate(this.#budget);
    if (this.#possible) counter.decideProven();
    this.#settle();
    this.#countedAt = field.trail.length;
  }

  #checkedCell(x: number, y: number): number {
    if (isOnBoard(this.spec, x, y)) return this.#field.cellAt(x, y);
    throw new MinesweeperError(
      'bad-cell',
      `The cell (${String(x)}, ${String(y)}) is not on the board.`,
    );
  }

  #toCell(cell: number): Cell | undefined {
    return cell > 0 ? { x: this.#field.xOf(cell), y: this.#field.yOf(cell) } : undefined;
  }
}
