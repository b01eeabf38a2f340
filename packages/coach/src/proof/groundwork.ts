import { Arguer, cluesOf } from './argument.ts';
import { cluesByCell, reduced, type Clue } from './clue.ts';

const LONGEST_FOR_A_FLAG = 3;

/** The mines that a hint takes as known, the clues that prove them, and what is left to solve. */
export class Groundwork {
  /** The clues that still have undecided cells, with the known mines taken off. */
  readonly clues: readonly Clue[];
  /** Whether some mine is known only because it is flagged, and takes several numbers to prove. */
  readonly restsOnFlags: boolean = false;
  readonly #onBoard: Map<number, Clue>;
  readonly #provers = new Map<number, Clue[]>();

  /** Known are the mines that one number shows, and those of `flagged` that a few numbers do. */
  constructor(clues: readonly Clue[], flagged: readonly number[], odds?: ArrayLike<number>) {
    this.#onBoard = new Map(clues.map((clue) => [clue.at, clue]));
    // The fullest first, so that few clues stand for many mines.
    for (const clue of clues.filter(isFull).sort((a, b) => b.need - a.need)) {
      for (const cell of clue.cells) if (!this.isKnown(cell)) this.#provers.set(cell, [clue]);
    }
    const unsolved = (): Clue[] =>
      clues.map((clue) => reduced(clue, this.isKnown)).filter(({ cells }) => cells.length > 0);

    this.clues = unsolved();
    const arguer = new Arguer(this.clues, odds);
    for (const cell of flagged.filter((each) => !this.isKnown(each))) {
      const argument =
        arguer.settle(cell, true, 2) ?? arguer.settle(cell, true, LONGEST_FOR_A_FLAG);
      if (!argument) continue;
      this.#provers.set(cell, this.behind(cluesOf(argument)));
      this.restsOnFlags = true;
    }
    if (this.restsOnFlags) this.clues = unsolved();
  }

  readonly isKnown = (cell: number): boolean => this.#provers.has(cell);

  /** A reduced clue's number as it stands on the board. */
  readonly onBoard = ({ at }: Clue): Clue => this.#onBoard.get(at) as Clue;

  proversOf(cell: number): readonly Clue[] {
    return this.#provers.get(cell) ?? [];
  }

  /** The numbers of reduced clues as they stand, then those that prove their known mines. */
  behind(clues: readonly Clue[]): Clue[] {
    const own = clues.flatMap(({ at }) => this.#onBoard.get(at) ?? []);
    const provers = clues.flatMap(({ known }) => known.flatMap((cell) => this.proversOf(cell)));
    return [...new Set([...own, ...provers])];
  }
}

/** Drops each full clue whose mines the other full ones show too: much work for a prover, saved. */
export function withoutRepeats(clues: readonly Clue[]): Clue[] {
  const full = clues.filter(isFull);
  const byCell = cluesByCell(full);
  const kept = new Set(clues);
  for (const clue of full) {
    const isShownElsewhere = (cell: number): boolean | undefined =>
      byCell.get(cell)?.some((other) => other !== clue && kept.has(other));
    if (clue.cells.every(isShownElsewhere)) kept.delete(clue);
  }
  return [...kept];
}

/** Whether a clue needs every cell that it touches. */
export function isFull({ need, cells }: Clue): boolean {
  return need === cells.length;
}
