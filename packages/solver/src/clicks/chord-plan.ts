// Which chords will be worth making depends on each other: two chords can share a flag, and there
// is no gain in opening a cell twice. Finding the best set is a hard covering problem, and most of
// the board is still unknown. So each cell gets a likelihood that it will be chorded, and these are
// adjusted against one another around every change.
import type { Counter } from '../counting/counter.ts';
import { firstOf, fromSquare, inSquare, SET_SIZE, squareBit } from '../knowledge/directions.ts';
import type { Field } from '../knowledge/field.ts';
import { MINE, OPEN, OUTSIDE, UNKNOWN } from '../knowledge/states.ts';
import type { ClickWeights } from './click-weights.ts';

/** No chord is ever taken for granted, so that its share can be divided out again. */
const MAX_LIKELIHOOD = 0.97;
/** How far from a change the plan is revised, in cells. */
const REACH = 2;
const ROUNDS = 2;

export class ChordPlan {
  /** 1 where a flag stands. */
  readonly flagged: Uint8Array;
  /** The chance that a hidden cell is a zero. */
  readonly zero: Float64Array;
  /** The chance that a hidden cell, if safe, lies beside no zero, and so needs a click or a chord. */
  readonly needed: Float64Array;
  /** The likelihood that a cell will be chorded. */
  readonly likelihood: Float64Array;
  /** The likelihood that none of a cell's neighbours will be. */
  readonly untouched: Float64Array;
  readonly #counter: Counter;
  readonly #field: Field;
  readonly #weights: ClickWeights;
  readonly #risks: Float64Array;
  /** The clicks that a chord saves on a cell, or for a mine costs, if no other chord touches it. */
  readonly #saving: Float64Array;
  readonly #listedIn: Uint32Array;
  #revision = 0;

  constructor(counter: Counter, weights: ClickWeights) {
    const size = counter.field.state.length;
    this.#counter = counter;
    this.#field = counter.field;
    this.#weights = weights;
    this.flagged = new Uint8Array(size);
    this.zero = new Float64Array(size);
    this.needed = new Float64Array(size);
    this.likelihood = new Float64Array(size);
    this.untouched = new Float64Array(size).fill(1);
    this.#risks = new Float64Array(size);
    this.#saving = new Float64Array(size);
    this.#listedIn = new Uint32Array(size);
  }

  /** Brings the plan up to date around some cells. Without a cascade, a zero opens nothing. */
  revise(changed: readonly number[], cascade: boolean): void {
    const { state, offsets, minesAround } = this.#field;
    const weights = this.#weights;
    const { zero, needed } = this;
    const risks = this.#risks;
    const cells = this.#near(changed);
    for (const cell of cells) risks[cell] = this.#counter.riskAt(cell);
    for (const cell of cells) {
      const mayBeZero = cascade && state[cell] !== OPEN && minesAround[cell] === 0;
      zero[cell] =
        mayBeZero && risks[cell] < 1 ? (1 - risks[cell]) * this.chanceOfNoNewMine(cell) : 0;
    }
    for (const cell of cells) {
      this.#saving[cell] = needed[cell] = 0;
      if (state[cell] === OPEN || this.flagged[cell] === 1) continue;
      let likeliest = 0;
      let none = 1;
      for (let d = 0; d < 8; d++) {
        likeliest = Math.max(likeliest, zero[cell + offsets[d]]);
        none *= 1 - zero[cell + offsets[d]];
      }
      // Zeros come in clumps, so neither the likeliest one nor independence tells the whole story.
      needed[cell] = none + weights.clumping * (1 - likeliest - none);
      const worth = needed[cell] + weights.zeroSaving * zero[cell];
      this.#saving[cell] =
        state[cell] === UNKNOWN
          ? (1 - risks[cell]) * worth * weights.unknownSaving -
            risks[cell] * weights.unknownFlagCost
          : state[cell] === MINE
            ? -weights.flagCost
            : worth * weights.cellSaving;
    }
    for (let round = 0; round < ROUNDS; round++) for (const cell of cells) this.#adjust(cell);
  }

  /** Roughly the chance that all the unknown neighbours of a cell are safe. */
  chanceOfNoNewMine(cell: number): number {
    const field = this.#field;
    const { offsets, unknownAround, openAround } = field;
    const risks = this.#risks;
    let chance = 1;
    for (let left = unknownAround[cell]; left > 0;) {
      const back = 7 - firstOf(left);
      const neighbour = cell - offsets[back];
      const mustBeSafe = inSquare(unknownAround[cell], back) | squareBit(back);
      let group = left & -left;
      for (let set = openAround[neighbour]; set > 0; set &= set - 1) {
        const direction = firstOf(set);
        const witness = neighbour + offsets[direction];
        const elsewhere = unknownAround[witness] & ~fromSquare(mustBeSafe, direction);
        if (SET_SIZE[elsewhere] < field.need(witness)) return 0;
        // Cells that share a number's one mine exclude each other, so their risks add up.
        const shared = left & fromSquare(inSquare(unknownAround[witness], direction), back);
        if (field.need(witness) === 1 && SET_SIZE[shared] > SET_SIZE[group]) group = shared;
      }
      let risk = 0;
      for (let set = group; set > 0; set &= set - 1) risk += risks[cell + offsets[firstOf(set)]];
      chance *= Math.max(0, 1 - risk);
      left &= ~group;
    }
    return chance;
  }

  /** The clicks that a chord is expected to save, given the other chords of the plan. */
  gainAt(centre: number): number {
    const { offsets } = this.#field;
    let sum = 0;
    for (let d = 0; d < 8; d++)
      sum += this.#saving[centre + offsets[d]] * this.untouched[centre + offsets[d]];
    return sum / (1 - this.likelihood[centre]) - 1;
  }

  /** The same, if it were the only chord. */
  gainAloneAt(centre: number): number {
    const { offsets } = this.#field;
    let sum = -1;
    for (let d = 0; d < 8; d++) sum += this.#saving[centre + offsets[d]];
    return sum;
  }

  #adjust(centre: number): void {
    const { state, offsets, unknownAround } = this.#field;
    const weights = this.#weights;
    const safety = 1 - this.#risks[centre];
    const before = this.likelihood[centre];
    if (safety === 0 && before === 0) return;
    const alone = this.gainAloneAt(centre);
    // Most cells near a move have nothing left around them to open.
    if (alone === -1 && before === 0) return;
    const merit =
      weights.planGain * this.gainAt(centre) +
      weights.planGainAlone * alone +
      (unknownAround[centre] === 0 ? weights.planReady : weights.planUnready) +
      (weights.planUnknown * SET_SIZE[unknownAround[centre]]) / 3 +
      (state[centre] === OPEN ? 0 : this.#meritOfHidden(centre));
    const after = alone === -1 ? 0 : (safety * MAX_LIKELIHOOD) / (1 + Math.exp(-merit));
    const change = (1 - after) / (1 - before);
    this.likelihood[centre] = after;
    for (let d = 0; d < 8; d++) this.untouched[centre + offsets[d]] *= change;
  }

  #meritOfHidden(centre: number): number {
    const weights = this.#weights;
    return (
      (this.#field.state[centre] === UNKNOWN ? weights.planUnproven : weights.planHidden) +
      weights.planNeeded * this.needed[centre] +
      weights.planUntouched * this.untouched[centre]
    );
  }

  #near(changed: readonly number[]): number[] {
    const { state, offsets } = this.#field;
    const revision = ++this.#revision;
    const cells: number[] = [];
    const list = (cell: number): void => {
      if (this.#listedIn[cell] === revision || state[cell] === OUTSIDE) return;
      this.#listedIn[cell] = revision;
      cells.push(cell);
    };
    changed.forEach(list);
    for (let ring = 0, next = 0; ring < REACH; ring++) {
      for (const end = cells.length; next < end; next++)
        for (let d = 0; d < 8; d++) list(cells[next] + offsets[d]);
    }
    return cells;
  }
}
