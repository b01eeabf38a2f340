import type { Counter } from '../counting/counter.ts';
import { solveRegion, wholeBoard } from '../endgame/endgame.ts';
import { MINE, SAFE } from '../knowledge/states.ts';

export interface ExactChances {
  /** A first move of perfect play, or 0 if no cell is in doubt. */
  readonly cell: number;
  readonly chance: number;
  readonly byMove: readonly number[];
}

const MAX_LAYOUTS = 100_000;
/** A search seldom finishes with fewer steps than this for each layout. */
const STEPS_PER_LAYOUT = 1000;

/**
 * The chance that perfect play wins, and the same after each of some moves. Needs a counted field
 * whose proven cells are decided. Undefined if the search would take more steps than the budget.
 */
export function exactChances(
  counter: Counter,
  moves: readonly (readonly number[])[],
  budget: number,
): ExactChances | undefined {
  const { field } = counter;
  const isFatal = (move: readonly number[]): boolean =>
    move.some((cell) => field.state[cell] === MINE);
  if (field.unknownCount === 0)
    return { cell: 0, chance: 1, byMove: moves.map((move) => Number(!isFatal(move))) };
  if (counter.logLayouts > Math.log(Math.min(MAX_LAYOUTS, budget / STEPS_PER_LAYOUT)))
    return undefined;

  const whole = wholeBoard(counter);
  const telling = field.cellsThatAre(SAFE).filter((cell) => field.unknownAround[cell] > 0);
  const cells = [...whole.cells, ...telling];
  const inRegion = moves.map((move) => move.filter((cell) => cells.includes(cell)));
  const solved = solveRegion(counter, { ...whole, cells }, budget, inRegion);
  return (
    solved && {
      cell: solved.cell,
      chance: solved.wins / whole.layouts,
      byMove: solved.winsByMove.map((wins, i) => (isFatal(moves[i]) ? 0 : wins / whole.layouts)),
    }
  );
}
