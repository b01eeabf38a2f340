import { cluesByCell, type Clue } from './clue.ts';

/**
 * One sentence of an argument: by `clue`, at least `amount` of `cells` are mines (or safe). Its
 * `premises` say the opposite kind of thing about the clue's other cells.
 */
export interface Claim {
  readonly clue: Clue;
  readonly mine: boolean;
  readonly amount: number;
  readonly cells: readonly number[];
  readonly premises: readonly Claim[];
}

const MAX_STEPS = 50_000;

/** An argument's sentences in the order in which they are said. */
export function inOrder(claim: Claim): Claim[] {
  return [...claim.premises.flatMap(inOrder), claim];
}

export function cluesOf(claim: Claim): Clue[] {
  return inOrder(claim).map(({ clue }) => clue);
}

/** The claim widened to every cell of its clue that the same premises settle. */
export function widened(claim: Claim): Claim {
  const cells = claim.clue.cells.filter(
    (cell) => !claim.premises.some((premise) => premise.cells.includes(cell)),
  );
  return { ...claim, cells, amount: cells.length };
}

/** Looks for arguments as people make them: "at least so many here, so at most so many there". */
export class Arguer {
  readonly #byCell: Map<number, Clue[]>;
  readonly #odds: ArrayLike<number> | undefined;
  #steps = MAX_STEPS;

  /** Exact `odds` make the search far shorter. */
  constructor(clues: readonly Clue[], odds?: ArrayLike<number>) {
    this.#byCell = cluesByCell(clues);
    this.#odds = odds;
  }

  /** An argument from at most `size` clues that the cell is a mine, or safe. */
  settle(cell: number, mine: boolean, size: number): Claim | undefined {
    const claim = this.#atLeast(1, [cell], mine, size, [])?.[0];
    return claim && widened(claim);
  }

  /** An argument that at least `goal` of `cells` are mines, or safe: claims about parts of them. */
  #atLeast(
    goal: number,
    cells: readonly number[],
    mine: boolean,
    size: number,
    used: readonly Clue[],
  ): Claim[] | undefined {
    if (goal <= 0) return [];
    if (size === 0 || goal > cells.length) return undefined;
    for (const clue of new Set(cells.flatMap((cell) => this.#byCell.get(cell) ?? []))) {
      if (used.includes(clue)) continue;
      if ((this.#steps -= 1 + (clue.cells.length >> 3)) < 0) return undefined;
      const inside = clue.cells.filter((cell) => cells.includes(cell));
      const outside = clue.cells.filter((cell) => !inside.includes(cell));
      const has = mine ? clue.need : clue.cells.length - clue.need;
      for (let amount = Math.min(goal, has, inside.length); amount > 0; amount--) {
        if (!this.#isExact(amount, inside, mine)) continue;
        const lacking = amount - (has - outside.length);
        let premises: Claim[] | undefined;
        for (let spend = 0; !premises && spend < size; spend++) {
          premises = this.#atLeast(lacking, outside, !mine, spend, [...used, clue]);
        }
        if (!premises) continue;
        const claim = { clue, mine, amount, cells: inside, premises };
        const spent = cluesOf(claim);
        const others = cells.filter((cell) => !inside.includes(cell));
        const rest = this.#atLeast(goal - amount, others, mine, size - spent.length, [
          ...used,
          ...spent,
        ]);
        if (rest) return [claim, ...rest];
      }
    }
    return undefined;
  }

  // An argument that settles a cell has no slack anywhere, so each bound in it is the true count.
  #isExact(amount: number, cells: readonly number[], mine: boolean): boolean {
    const odds = this.#odds;
    if (!odds) return true;
    const mines = cells.reduce((sum, cell) => sum + odds[cell], 0);
    return Math.abs((mine ? mines : cells.length - mines) - amount) < 1e-6;
  }
}
