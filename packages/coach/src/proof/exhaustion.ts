// Proofs for cells that no short argument reaches: start from every clue that could matter,
// and drop what can be dropped.
import { Arguer, cluesOf } from './argument.ts';
import { cluesByCell, linkedTo, reduced, TOTAL, type Clue } from './clue.ts';
import { withoutRepeats, type Groundwork } from './groundwork.ts';
import type { Proof } from './proof.ts';
import { Prover } from './prover.ts';

/** How many cells compete for the shortest proof. */
const MAX_RIVALS = 6;

/** A count is told step by step up to so many numbers and undecided cells. */
const MAX_TOLD_NUMBERS = 7;
const MAX_TOLD_CELLS = 500;

/** Uses the mine total only if the numbers do not suffice. Undefined as for `Ladder.prove`. */
export function proveByExhaustion(
  ground: Groundwork,
  targets: readonly number[],
  mine: boolean,
  total: Clue,
  odds?: ArrayLike<number>,
): Proof | undefined {
  const prover = new Prover();
  const byCell = cluesByCell(ground.clues);
  const near = targets.filter((cell) => byCell.has(cell));
  const local = near.filter(
    (cell) => !prover.isSpent && prover.proves(linkedTo(cell, byCell), cell, mine),
  );
  const counted = local.length > 0 ? undefined : total;
  const left = counted && reduced(counted, ground.isKnown);
  const far = targets.filter((cell) => !byCell.has(cell)).slice(0, 1);

  const [{ cell, main, argument }] = (left ? [...far, ...near] : local)
    .slice(0, MAX_RIVALS)
    .map((cell) => {
      const all = new Set([...linkedTo(cell, byCell), ...(left ? ground.clues : [])]);
      const main = prover.irreducible([...all], (clues) => prover.proves(clues, cell, mine, left));
      return {
        cell,
        main,
        argument: left && !mine ? tellCount(cell, main, left, odds) : undefined,
      };
    })
    .sort((a, b) => Number(!a.argument) - Number(!b.argument) || a.main.length - b.main.length);

  const cited = new Set(
    prover.irreducible(withoutRepeats(ground.behind(left ? [...main, left] : main)), (clues) =>
      prover.proves(clues, cell, mine, counted),
    ),
  );
  const touched = cluesByCell([...cited]);
  const all = [...cited];
  // Cells that no cited number touches are all alike.
  const isProven = (other: number): boolean =>
    other !== cell &&
    (touched.has(other) ? prover.proves(all, other, mine, counted) : !touched.has(cell));
  const cells = [cell, ...(argument?.cells ?? targets).filter(isProven)];
  if (!main.every((clue) => cited.delete(ground.onBoard(clue)))) return undefined;
  const count = left && { left, totals: prover.totalsIf(main, cell, !mine, left) ?? 0n };
  return { mine, cells, main, support: [...cited], argument, count };
}

function tellCount(
  cell: number,
  main: readonly Clue[],
  left: Clue,
  odds?: ArrayLike<number>,
): Proof['argument'] {
  if (main.length > MAX_TOLD_NUMBERS || left.cells.length > MAX_TOLD_CELLS) return undefined;
  const argument = new Arguer([left, ...main], odds).settle(cell, false, main.length + 1);
  return argument?.clue.at === TOTAL && cluesOf(argument).length > main.length
    ? argument
    : undefined;
}
