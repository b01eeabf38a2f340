import type { Counter } from '../counting/counter.ts';
import { firstOf, fromSquare, inSquare, squareBit } from '../knowledge/directions.ts';
import type { Field } from '../knowledge/field.ts';

/** The outlook of a cell that can show only one number, and so teaches nothing. */
export const DEAD = -1;

/**
 * Roughly the chance that a cell's number, if it is safe, settles its neighbours: that those about
 * which it says anything new are all safe or all mines. DEAD if there are none.
 */
export function outlookOf(counter: Counter, cell: number): number {
  const news = newsAround(counter.field, cell);
  if (news === 0) return DEAD;
  let allSafe = 1;
  let allMines = 1;
  for (let set = news; set > 0; set &= set - 1) {
    const risk = counter.riskAt(cell + counter.field.offsets[firstOf(set)]);
    allSafe *= 1 - risk;
    allMines *= risk;
  }
  return allSafe + allMines;
}

/** A first estimate of a guess: a number that settles nothing costs another guess. */
export function promiseOf(safety: number, outlook: number): number {
  return safety * (0.87 + 0.13 * outlook);
}

/** A cell's unknown neighbours, less each group whose mines a number has already counted. */
function newsAround({ unknownAround, openAround, offsets }: Field, cell: number): number {
  let news = unknownAround[cell];
  for (let left = news; left > 0; left &= (left - 1) & news) {
    const back = 7 - firstOf(left);
    const neighbour = cell - offsets[back];
    for (let set = openAround[neighbour]; set > 0; set &= set - 1) {
      const direction = firstOf(set);
      const group = inSquare(unknownAround[neighbour + offsets[direction]], direction);
      if ((group & ~(inSquare(news, back) | squareBit(back))) === 0)
        news &= ~fromSquare(group, back);
    }
  }
  return news;
}
