import { Command, type BoardSpec, type BoardView, type Cell } from '@minesweeper/core';
import { Counter, DEFAULT_BUDGET } from '../counting/counter.ts';
import { chooseGuess } from '../guessing/guess.ts';
import { DEAD, outlookOf } from '../guessing/outlook.ts';
import { firstOf, SET_SIZE } from '../knowledge/directions.ts';
import { Field } from '../knowledge/field.ts';
import { MINE, OPEN, SAFE, UNKNOWN } from '../knowledge/states.ts';
import { ChordPlan } from './chord-plan.ts';
import { CLICK_WEIGHTS, type ClickWeights } from './click-weights.ts';

export interface ClickPlannerOptions {
  /** Whether opening a 0 opens its neighbours. */
  readonly cascade?: boolean;
  readonly weights?: ClickWeights;
}

// These keep the cost of a move bounded on a large board. An Expert game stays below both.
const MAX_WAITING = 150;
const MAX_NUMBERS_FOR_EVERY_MOVE = 300;

/**
 * Follows one game, and clears what is certainly safe in few clicks. A safe cell whose number is
 * already known may wait for a chord to come by. Every other is opened before any guess, so the
 * guesses are as well informed as the Solver's.
 */
export class ClickPlanner {
  readonly #field: Field;
  readonly #counter: Counter;
  readonly #plan: ChordPlan;
  readonly #weights: ClickWeights;
  readonly #cascade: boolean;
  /** The outlook of each waiting cell, as of this move. */
  readonly #outlooks: Float64Array;
  /** The safe cells that are still hidden, oldest first. */
  readonly #waiting: number[] = [];
  /** The cells around which the plan is out of date. */
  #changed: number[];
  #trailRead = 0;
  /** The chord whose flags are being placed, or 0. */
  #chord = 0;

  constructor(
    spec: BoardSpec,
    { cascade = true, weights = CLICK_WEIGHTS }: ClickPlannerOptions = {},
  ) {
    this.#field = new Field(spec);
    this.#field.reset();
    this.#counter = new Counter(this.#field);
    this.#plan = new ChordPlan(this.#counter, weights);
    this.#weights = weights;
    this.#cascade = cascade;
    this.#outlooks = new Float64Array(this.#field.state.length);
    this.#changed = this.#field.cellsThatAre(UNKNOWN);
  }

  /** Reads what the last command changed. */
  see(view: BoardView): void {
    const field = this.#field;
    for (const { x, y } of view.changed) {
      const cell = field.cellAt(x, y);
      const shown = view.cellAt(x, y);
      this.#plan.flagged[cell] = Number(shown === 'flag');
      this.#changed.push(cell);
      if (typeof shown !== 'number' || field.state[cell] === OPEN) continue;
      field.open(cell, shown);
      this.#chord = 0;
    }
  }

  /** The next click, which runs no risk. Undefined when it is time to guess. */
  safeCommand(): Command | undefined {
    if (this.#chord > 0) return this.#stepOfChord(this.#chord);
    const field = this.#field;
    field.settle();
    if (field.numbers.length <= MAX_NUMBERS_FOR_EVERY_MOVE || !this.#mustOpen(this.#inView()))
      this.#count();
    const cells = this.#inView();
    if (!this.#mustOpen(cells)) return undefined;
    this.#plan.revise(this.#changed, this.#cascade);
    this.#changed = [];

    let best = cells[0];
    let bestScore = -Infinity;
    const consider = (cell: number, score: number): void => {
      if (score > bestScore) [best, bestScore] = [cell, score];
    };
    for (const cell of cells) {
      consider(cell, this.#scoreOfOpening(cell));
      for (let set = field.openAround[cell]; set > 0; set &= set - 1) {
        const centre = cell + field.offsets[firstOf(set)];
        if (field.unknownAround[centre] === 0) consider(centre, this.#scoreOfChord(centre));
      }
    }
    return field.state[best] === OPEN
      ? this.#stepOfChord((this.#chord = best))
      : this.#stepToOpen(best);
  }

  /** Whether a cell has been proven safe, or is open. */
  knowsSafe({ x, y }: Cell): boolean {
    const state = this.#field.state[this.#field.cellAt(x, y)];
    return state === SAFE || state === OPEN;
  }

  /** The guess most likely to win, when `safeCommand` has none to give. */
  guess(effort: number): Command {
    return this.#stepToOpen(chooseGuess(this.#counter, DEFAULT_BUDGET, effort).cell);
  }

  #count(): void {
    this.#field.dropSpentNumbers();
    this.#counter.countOrEstimate(DEFAULT_BUDGET);
    this.#counter.decideProven();
    this.#field.settle();
  }

  /** The newest of the waiting cells, with their outlooks brought up to date. */
  #inView(): number[] {
    const { trail, state } = this.#field;
    const waiting = this.#waiting;
    for (; this.#trailRead < trail.length; this.#trailRead++) {
      const cell = trail[this.#trailRead];
      if (cell < 0) continue;
      this.#changed.push(cell);
      if (state[cell] === SAFE) waiting.push(cell);
    }
    const cells: number[] = [];
    while (waiting.length > 0 && cells.length < MAX_WAITING) {
      const cell = waiting.pop() as number;
      if (state[cell] !== SAFE) continue;
      this.#outlooks[cell] = outlookOf(this.#counter, cell);
      cells.push(cell);
    }
    waiting.push(...cells.reverse());
    return cells;
  }

  #mustOpen(cells: readonly number[]): boolean {
    if (cells.length === 0) return false;
    const mayHideMore = cells.length === MAX_WAITING;
    const isLive = (cell: number): boolean => this.#outlooks[cell] !== DEAD;
    return mayHideMore || this.#field.unknownCount === 0 || cells.some(isLive);
  }

  #scoreOfOpening(cell: number): number {
    const plan = this.#plan;
    const weights = this.#weights;
    const [needed, zero, untouched] = [plan.needed[cell], plan.zero[cell], plan.untouched[cell]];
    const outlook = this.#outlooks[cell];
    const unknown = SET_SIZE[this.#field.unknownAround[cell]];
    const gain = Math.max(0, plan.gainAt(cell));
    // A click is no waste on a cell that needs one, and that no chord is likely to open.
    const ofCell =
      weights.openNeeded * needed +
      weights.openZero * zero +
      weights.openSureZero * Number(zero === 1) +
      untouched * (weights.openAlone + weights.openUntouched * (needed + zero)) +
      (gain === 0 ? weights.openLone * untouched : 0);
    // It also lets the cell be chorded: at once, or if its number shows no new mine around it.
    const clearGain = Math.max(0, plan.gainAloneAt(cell) + unknown / 3);
    const ofChord =
      weights.openLikelihood * plan.likelihood[cell] +
      weights.openGain * gain +
      (unknown === 0
        ? weights.openReadyChord * gain
        : plan.chanceOfNoNewMine(cell) * (weights.openClear + weights.openClearChord * clearGain));
    const ofNumber = outlook === DEAD ? weights.openDead : weights.openOutlook * outlook;
    return ofCell + ofChord + ofNumber + (weights.openUnknown * unknown) / 4;
  }

  /** -Infinity if a wrong flag stands in the way, or if one click would do as much. */
  #scoreOfChord(centre: number): number {
    const { state, offsets } = this.#field;
    const plan = this.#plan;
    const weights = this.#weights;
    let opened = 0;
    let score =
      weights.chord +
      plan.gainAt(centre) +
      weights.chordGainAlone * plan.gainAloneAt(centre) +
      weights.chordLikelihood * plan.likelihood[centre];
    for (let d = 0; d < 8; d++) {
      const cell = centre + offsets[d];
      if (state[cell] === MINE && plan.flagged[cell] === 0) score += weights.chordFlags;
      if (state[cell] !== SAFE) continue;
      if (plan.flagged[cell] === 1) return -Infinity;
      opened++;
      score +=
        (this.#outlooks[cell] === DEAD ? weights.chordDead : weights.chordLive) +
        weights.chordZero * plan.zero[cell] +
        weights.chordCentres * plan.likelihood[cell];
    }
    return opened > 1 ? score : -Infinity;
  }

  #stepOfChord(centre: number): Command {
    const field = this.#field;
    for (const offset of field.offsets) {
      const cell = centre + offset;
      if (field.state[cell] === MINE && this.#plan.flagged[cell] === 0)
        return Command.flag(field.xOf(cell), field.yOf(cell));
    }
    return Command.chord(field.xOf(centre), field.yOf(centre));
  }

  #stepToOpen(cell: number): Command {
    const [x, y] = [this.#field.xOf(cell), this.#field.yOf(cell)];
    return this.#plan.flagged[cell] === 1 ? Command.unflag(x, y) : Command.open(x, y);
  }
}
