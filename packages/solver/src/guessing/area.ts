import type { Counter } from '../counting/counter.ts';
import { firstOf } from '../knowledge/directions.ts';
import type { Field } from '../knowledge/field.ts';
import { UNKNOWN } from '../knowledge/states.ts';
import { DEAD, outlookOf } from './outlook.ts';

/**
 * Unknown cells that are linked by touching one another or the same number: 1 for each of them, by
 * the field's cell numbers. One area says nothing about another, except through the mine total.
 */
export type Area = Uint8Array;

/**
 * The largest area of a counted field that has a live cell. Every area has to be cleared, so a safer
 * guess in a smaller one saves nothing. Left until last, it may be solved by the mine total.
 */
export function mainAreaOf(counter: Counter): Area {
  const { field } = counter;
  const marks = new Uint8Array(field.state.length);
  let largest: number[] = [];
  for (const cell of field.cellsThatAre(UNKNOWN)) {
    if (marks[cell] || outlookOf(counter, cell) === DEAD) continue;
    const cells = linkedTo(field, cell, marks);
    if (cells.length > largest.length) largest = cells;
  }
  marks.fill(0);
  for (const cell of largest) marks[cell] = 1;
  return marks;
}

function linkedTo(field: Field, first: number, reached: Uint8Array): number[] {
  const { unknownAround, openAround, offsets, state } = field;
  const queue = [first];
  reached[first] = 1;
  for (const cell of queue) {
    const links = unknownAround[cell] | (state[cell] === UNKNOWN ? openAround[cell] : 0);
    for (let set = links; set > 0; set &= set - 1) {
      const next = cell + offsets[firstOf(set)];
      if (!reached[next]) queue.push(next);
      reached[next] = 1;
    }
  }
  return queue.filter((cell) => state[cell] === UNKNOWN);
}
