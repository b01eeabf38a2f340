// A cell's risk from the numbers near it alone, at a cost that does not grow with the board.
import { cluesByCell, type Clue } from '../proof/clue.ts';
import type { Deductions } from './deductions.ts';

const MAX_NUMBERS = 12;

export interface NearbyRisk {
  /** An estimate, except that 0 and 1 are proven. */
  readonly risk: number;
  /** Whether a layout was found that fits every number on the board and has a mine there. */
  readonly couldBeMine: boolean;
}

/** `isMine` is the true layout, from which the one with a mine in `cell` differs only nearby. */
export function nearbyRisk(
  cell: number,
  deductions: Deductions,
  isMine: (cell: number) => boolean,
): NearbyRisk {
  if (deductions.isMine(cell)) return { risk: 1, couldBeMine: true };
  const odds = deductions.minesLeft / deductions.safeLeft;
  const clues = new Map<number, Clue>();
  const cells = new Set([cell]);
  // Cells that a number beyond the limit touches.
  const edge = new Set<number>();
  for (const each of cells) {
    for (const clue of deductions.cluesAround(each)) {
      if (clues.has(clue.at)) continue;
      if (clues.size === MAX_NUMBERS) edge.add(each);
      else {
        clues.set(clue.at, clue);
        for (const next of clue.cells) cells.add(next);
      }
    }
  }
  const weigh = weigher([...cells], [...clues.values()], odds);
  const asMine = weigh((each) => (each === cell ? true : undefined));
  const asSafe = weigh((each) => (each === cell ? false : undefined));
  const couldBeMine =
    weigh((each) => (each === cell ? true : edge.has(each) ? isMine(each) : undefined)) > 0;
  return { risk: asMine / (asMine + asSafe), couldBeMine };
}

/** Sums the layouts of `cells` that fit the clues, each weighted by `odds` for each of its mines. */
function weigher(
  cells: readonly number[],
  clues: readonly Clue[],
  odds: number,
): (fixed: (cell: number) => boolean | undefined) => number {
  const byCell = cluesByCell(clues);
  // A state holds the mines that each clue still needs, as one digit in base 9.
  const place = new Map(clues.map((clue, i) => [clue, 9 ** i]));
  const unseen = new Map(clues.map((clue) => [clue, clue.cells.length]));
  const steps = cells.map((cell) =>
    (byCell.get(cell) ?? []).map((clue) => {
      const room = (unseen.get(clue) as number) - 1;
      unseen.set(clue, room);
      return { unit: place.get(clue) as number, room };
    }),
  );
  const start = clues.reduce((state, { need }, i) => state + need * 9 ** i, 0);

  return (fixed) => {
    let weights = new Map([[start, 1]]);
    for (const [i, touched] of steps.entries()) {
      const next = new Map<number, number>();
      const isMine = fixed(cells[i]);
      for (const [state, weight] of weights) {
        let [maySkip, mayTake, taken] = [isMine !== true, isMine !== false, state];
        for (const { unit, room } of touched) {
          const need = Math.floor(state / unit) % 9;
          maySkip &&= need <= room;
          mayTake &&= need > 0;
          taken -= unit;
        }
        if (maySkip) next.set(state, (next.get(state) ?? 0) + weight);
        if (mayTake) next.set(taken, (next.get(taken) ?? 0) + weight * odds);
      }
      weights = next;
    }
    return weights.get(0) ?? 0;
  };
}
