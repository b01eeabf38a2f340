import type { Field } from '../knowledge/field.ts';
import { MINE, SAFE, UNKNOWN } from '../knowledge/states.ts';

/** What a cell shows in a layout where it is a mine. */
export const BANG = 9;

/** Every layout of some cells, as the number that each cell would show. */
export interface Layouts {
  readonly cells: readonly number[];
  readonly count: number;
  /** `shows[i * count + layout]` is for `cells[i]`. */
  readonly shows: Uint8Array;
}

/**
 * Lists the `count` ways to put `mines` in `cells`, which touch no other unknown cell. Those next
 * to numbers come first, so that dead ends are short. Safe cells may be among them, for the sake
 * of their numbers. Undefined if that takes too many steps.
 */
export function listLayouts(
  field: Field,
  cells: readonly number[],
  mines: number,
  count: number,
  budget: number,
): Layouts | undefined {
  const { state, minesAround } = field;
  const shows = new Uint8Array(cells.length * count);
  const minesElsewhere = field.minesLeft - mines;
  const unknownElsewhere =
    field.unknownCount - cells.filter((cell) => state[cell] === UNKNOWN).length;
  let listed = 0;

  const record = (unknownAreMines: boolean): void => {
    if (unknownAreMines)
      for (const cell of cells) if (state[cell] === UNKNOWN) field.decide(cell, MINE);
    for (let i = 0; i < cells.length; i++) {
      shows[i * count + listed] = state[cells[i]] === MINE ? BANG : minesAround[cells[i]];
    }
    listed++;
  };

  const branch = (next: number): void => {
    const left = field.minesLeft - minesElsewhere;
    const room = field.unknownCount - unknownElsewhere;
    if (left < 0 || left > room || budget-- < 0) return;
    while (next < cells.length && state[cells[next]] !== UNKNOWN) next++;
    if (left === 0 || left === room) {
      // A witness that is left needs a mine and a safe cell.
      if (room === 0 || field.openAround[cells[next]] === 0) record(left > 0);
      return;
    }
    const mark = field.trail.length;
    for (let kind = SAFE; kind <= MINE; kind++) {
      field.decide(cells[next], kind);
      if (field.settle()) branch(next + 1);
      field.undo(mark);
    }
  };

  const mark = field.trail.length;
  branch(0);
  field.undo(mark);
  return listed === count ? { cells, count, shows } : undefined;
}
