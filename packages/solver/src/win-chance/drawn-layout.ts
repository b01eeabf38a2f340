import { shuffleFirst, type Random } from '@minesweeper/core';
import type { Counter } from '../counting/counter.ts';
import type { Component } from '../counting/graph.ts';
import { firstOf } from '../knowledge/directions.ts';
import type { Field } from '../knowledge/field.ts';
import { MINE, UNKNOWN } from '../knowledge/states.ts';
import { drawExtraMines, drawWeighted } from './mine-shares.ts';

/** One layout of mines, drawn so that all those that fit a field are equally likely. */
export class DrawnLayout {
  /** 1 on a mine, by the field's cell numbers. */
  readonly mines: Uint8Array;
  readonly #counter: Counter;
  readonly #field: Field;

  constructor(counter: Counter) {
    this.#counter = counter;
    this.#field = counter.field;
    this.mines = new Uint8Array(counter.field.state.length);
  }

  numberAt(cell: number): number {
    const { offsets } = this.#field;
    let number = 0;
    for (let direction = 0; direction < 8; direction++)
      number += this.mines[cell + offsets[direction]];
    return number;
  }

  /** Needs the field to be counted exactly. */
  draw(random: Random): void {
    this.mines.fill(0);
    this.redraw(random);
  }

  /**
   * As `draw`, after the field has been told something that this layout contradicts. It moves few
   * mines, so that play-outs which began on one layout stay comparable. The result is still
   * uniform, because the parts that it keeps were uniform, given their numbers of mines.
   */
  redraw(random: Random): void {
    const { mines } = this;
    const { state, openAround, minesLeft } = this.#field;
    const rest: number[] = [];
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] !== UNKNOWN) mines[cell] = Number(state[cell] === MINE);
      else if (openAround[cell] === 0) rest.push(cell);
    }
    const extras = drawExtraMines(this.#counter, random);
    let left = minesLeft;
    this.#counter.components.forEach((component, i) => {
      const wanted = component.least + extras[i];
      if (this.#minesIn(component.cells) !== wanted || !this.#fitsNumbers(component))
        this.#drawComponent(component, extras[i], random);
      left -= wanted;
    });
    const missing = left - this.#minesIn(rest);
    const changeable = rest.filter((cell) => mines[cell] === Number(missing < 0));
    this.#flipSome(changeable, Math.abs(missing), random);
  }

  /** Walks back through the component's graph, taking each edge as often as layouts run through it. */
  #drawComponent(component: Component, extra: number, random: Random): void {
    const { cells, boxSizes, edgeBounds, ends } = component;
    const { links, ways } = this.#counter.frontier.graph;
    for (const cell of cells) this.mines[cell] = 0;
    let node = ends[extra];
    const waysInto = (edge: number): number => (links[2 * edge + 1] >> 4 === node ? ways[edge] : 0);
    for (let box = boxSizes.length - 1, end = cells.length; box >= 0; end -= boxSizes[box--]) {
      const edge = drawWeighted(edgeBounds[box], edgeBounds[box + 1], waysInto, random);
      this.#flipSome(cells.slice(end - boxSizes[box], end), links[2 * edge + 1] & 15, random);
      node = links[2 * edge];
    }
  }

  #flipSome(cells: readonly number[], count: number, random: Random): void {
    if (count === 0) return;
    const shuffled = Int32Array.from(cells);
    shuffleFirst(shuffled, count, random);
    for (let i = 0; i < count; i++) this.mines[shuffled[i]] ^= 1;
  }

  #minesIn(cells: readonly number[]): number {
    return cells.reduce((sum, cell) => sum + this.mines[cell], 0);
  }

  #fitsNumbers({ cells }: Component): boolean {
    const { openAround, offsets, shown } = this.#field;
    for (const cell of cells) {
      for (let set = openAround[cell]; set > 0; set &= set - 1) {
        const witness = cell + offsets[firstOf(set)];
        if (this.numberAt(witness) !== shown[witness]) return false;
      }
    }
    return true;
  }
}
