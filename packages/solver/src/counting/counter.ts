import type { Field } from '../knowledge/field.ts';
import { MINE, SAFE, UNKNOWN } from '../knowledge/states.ts';
import { estimateRisks } from './estimate.ts';
import { Frontier } from './frontier.ts';
import type { Component } from './graph.ts';
import { Total } from './total.ts';

/** How many steps one count may take. A position from an Expert game needs a few hundred. */
export const DEFAULT_BUDGET = 4_000_000;

const RISK_BY_STATE = Float64Array.of(NaN, 0, 1, NaN);

/** Counts the layouts that fit a field. Each `count` overwrites the results of the last. */
export class Counter {
  readonly field: Field;
  readonly frontier: Frontier;
  /** The chance of a mine in each unknown cell next to a number. Only a proof gives 0 or 1. */
  readonly risks: Float64Array;
  /** The rest are the unknown cells next to no number. */
  restCount = 0;
  restRisk = 0;
  /** The logarithm of the number of layouts: -Infinity if there is none, NaN if over budget. */
  logLayouts = 0;
  /** The work of all counts so far, for callers that have a budget of their own. */
  steps = 0;
  /** The work of all endgame searches so far. Their steps are smaller, and have their own budget. */
  searchSteps = 0;
  readonly #total = new Total();

  constructor(field: Field) {
    this.field = field;
    this.frontier = new Frontier(field);
    this.risks = new Float64Array(field.state.length);
  }

  get components(): readonly Component[] {
    return this.frontier.components;
  }

  get exact(): boolean {
    return !Number.isNaN(this.logLayouts);
  }

  /** Needs a settled field. True if it found the exact risks. */
  count(budget: number): boolean {
    const { field, frontier } = this;
    frontier.split(budget);
    const { components } = frontier;
    this.steps += frontier.steps + field.numbers.length;
    this.restCount = field.unknownCount;
    for (const { cells } of components) this.restCount -= cells.length;

    if (!this.numbersAgree()) this.logLayouts = -Infinity;
    else {
      // Cells of uncounted witnesses pass for the rest here, which still shows a total that cannot be.
      const left = frontier.uncounted.length > 0 ? 0 : budget - frontier.steps;
      this.logLayouts = this.#total.join(
        components,
        this.restCount,
        field.minesLeft,
        left,
        frontier.graph,
        this.risks,
      );
      this.restRisk = this.#total.restRisk;
      this.steps += this.#total.steps;
    }
    return this.logLayouts > -Infinity;
  }

  /** As `count`, but falls back on estimates. False if no layout fits. */
  countOrEstimate(budget: number): boolean {
    if (this.count(budget)) return true;
    if (this.exact) return false;
    this.restRisk = estimateRisks(this.field, this.frontier, this.risks, budget);
    return !Number.isNaN(this.restRisk);
  }

  /** Whether each component that was counted has a layout, whatever the mine total. */
  numbersAgree(): boolean {
    return this.components.every(hasLayouts);
  }

  /** The risk of any cell that is not open. */
  riskAt(cell: number): number {
    const { state, openAround } = this.field;
    if (state[cell] !== UNKNOWN) return state[cell] === MINE ? 1 : 0;
    return openAround[cell] > 0 ? this.risks[cell] : this.restRisk;
  }

  /** The risk of every cell, and NaN where it is open. */
  risksInRowOrder(): Float64Array {
    const { field } = this;
    const { state } = field;
    const { width, height } = field.spec;
    const risks = new Float64Array(width * height);
    RISK_BY_STATE[UNKNOWN] = this.restRisk;
    for (let y = 0, index = 0; y < height; y++) {
      for (let cell = field.cellAt(0, y), end = cell + width; cell < end; cell++) {
        risks[index++] = RISK_BY_STATE[state[cell]];
      }
    }
    const frontier = this.exact ? this.components : [{ cells: field.cellsThatAre(UNKNOWN) }];
    for (const { cells } of frontier) {
      for (const cell of cells)
        risks[field.yOf(cell) * width + field.xOf(cell)] = this.riskAt(cell);
    }
    return risks;
  }

  /** Enters what the count proved into the field, unsettled. */
  decideProven(): void {
    const { field, restRisk } = this;
    if (!this.exact || (this.restCount > 0 && (restRisk === 0 || restRisk === 1))) {
      for (const cell of field.cellsThatAre(UNKNOWN)) this.#decide(cell, this.riskAt(cell));
      return;
    }
    for (const { cells } of this.components) {
      for (const cell of cells) this.#decide(cell, this.risks[cell]);
    }
  }

  #decide(cell: number, risk: number): void {
    if (risk === 0 || risk === 1) this.field.decide(cell, risk === 0 ? SAFE : MINE);
  }
}

function hasLayouts({ layouts }: Component): boolean {
  return layouts > 0;
}
