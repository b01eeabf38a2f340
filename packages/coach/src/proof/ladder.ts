import { FLAG, type BoardSpec } from '@minesweeper/core';
import type { Odds } from '../odds.ts';
import { Arguer, cluesOf, inOrder, widened, type Claim } from './argument.ts';
import { readClues, reduced, totalClue, type Clue } from './clue.ts';
import { proveByExhaustion } from './exhaustion.ts';
import { Groundwork, isFull } from './groundwork.ts';
import type { Proof } from './proof.ts';
import { Prover } from './prover.ts';

/** The longest argument that is looked for, in clues. */
const LONGEST = 7;

/** How far out of the player's way a cell lies, which ranks arguments of one length. */
export type Detour = (cell: number) => number;

/** Climbs from the simplest kind of reasoning to the hardest. */
export class Ladder {
  readonly #spec: BoardSpec;
  readonly #codes: Uint8Array;
  readonly #odds: ArrayLike<number> | undefined;
  readonly #prover = new Prover();
  #ground: Groundwork;

  constructor(spec: BoardSpec, codes: Uint8Array, odds: Odds) {
    this.#spec = spec;
    this.#codes = codes;
    this.#odds = odds.exact ? odds.risk : undefined;
    this.#ground = new Groundwork(
      readClues(spec, codes),
      odds.mines.filter(this.#isFlag),
      this.#odds,
    );
  }

  readonly #isFlag = (cell: number): boolean => this.#codes[cell] === FLAG;

  /** The numbers that still have undecided cells, with the known mines taken off. */
  get clues(): readonly Clue[] {
    return this.#ground.clues;
  }

  /** The simplest proof that one of `targets`, which must all be safe, is safe. */
  prove(targets: readonly number[], detour: Detour = () => 0): Proof {
    const proof = this.#climb(targets, false, detour);
    if (proof?.support.every(isFull) || proof?.count) return proof;

    // The numbers behind a flag may prove the cell by themselves, or a shorter way round it.
    const withFlags = this.#ground;
    this.#ground = new Groundwork(readClues(this.#spec, this.#codes), [], this.#odds);
    const same = targets.filter((cell) => proof?.cells.includes(cell) ?? true);
    const plain = this.#climb(same, false, detour) as Proof;
    if (!proof || (plain.argument && sizeOf(plain) < sizeOf(proof))) return plain;
    this.#ground = withFlags;
    return proof;
  }

  /** The simplest proof that a cell, which must be a mine, is one. It rests on no flag. */
  proveMine(cell: number): Proof | undefined {
    this.#ground = new Groundwork(readClues(this.#spec, this.#codes), [], this.#odds);
    const clue = this.#ground.proversOf(cell).at(0);
    return clue ? this.#citeFull(clue) : this.#climb([cell], true, () => 0);
  }

  /** A step on the way to `proof` that is a lesson of its own: mines that are not flagged yet. */
  firstStep({ argument, main, count }: Proof): Proof | undefined {
    if (!argument || count) return undefined;
    const isNew = (cell: number): boolean => !this.#isFlag(cell);
    if (main.length === 1) {
      const clue = main[0].known
        .filter(isNew)
        .flatMap((cell) => this.#ground.proversOf(cell))
        .at(0);
      return clue && this.#citeFull(clue);
    }
    const step = inOrder(argument).find(
      ({ mine, amount, cells }) => mine && amount === cells.length && cells.some(isNew),
    );
    return step && this.#cite(widened(step));
  }

  #climb(targets: readonly number[], mine: boolean, detour: Detour): Proof | undefined {
    const ground = this.#ground;
    for (let size = 1; size <= LONGEST; size++) {
      const arguer = new Arguer(ground.clues, this.#odds);
      const found = targets
        .flatMap((cell) => arguer.settle(cell, mine, size) ?? [])
        .map((argument) => ({
          argument,
          effort: this.#effort(argument) + detour(argument.cells[0]),
        }))
        .sort((a, b) => a.effort - b.effort);
      for (const { argument } of found) {
        const proof = this.#cite(argument);
        if (proof) return proof;
      }
      if (found.length > 0 && ground.restsOnFlags) return undefined;
    }
    return proveByExhaustion(ground, targets, mine, totalClue(this.#spec, this.#codes), this.#odds);
  }

  /** Ranks arguments of one length: few mines to take off, flagged if any, and much to gain. */
  #effort(argument: Claim): number {
    const known = cluesOf(argument).flatMap((clue) => clue.known);
    const cost = (cell: number): number =>
      (this.#isFlag(cell) ? 1 : 4) * this.#ground.proversOf(cell).length;
    return known.reduce((sum, cell) => sum + cost(cell), 0) - argument.cells.length / 8;
  }

  #citeFull(clue: Clue): Proof | undefined {
    return this.#cite({ clue, mine: true, amount: clue.need, cells: clue.cells, premises: [] });
  }

  /** Adds the numbers that prove its known mines. Undefined if one of its own is then needless. */
  #cite(argument: Claim): Proof | undefined {
    const { mine, cells } = argument;
    const ground = this.#ground;
    const main = cluesOf(argument);
    const own = main.map(ground.onBoard);
    const suffices = (clues: typeof own): boolean =>
      cells.every((cell) => this.#prover.proves(clues, cell, mine));
    const support = this.#prover.irreducible(ground.behind(main).slice(own.length), (clues) =>
      suffices([...own, ...clues]),
    );
    if (own.some((_, i) => suffices([...own.toSpliced(i, 1), ...support]))) return undefined;

    // A mine that turned out not to matter is left unsaid, unless a flag shows it anyway.
    const isSaid = (cell: number): boolean =>
      ground.isKnown(cell) &&
      (this.#isFlag(cell) || support.some((clue) => isFull(clue) && clue.cells.includes(cell)));
    const retold = new Arguer(
      own.map((clue) => reduced(clue, isSaid)),
      this.#odds,
    ).settle(cells[0], mine, main.length);
    const told = retold && cells.every((cell) => retold.cells.includes(cell)) ? retold : argument;
    return { mine, cells: told.cells, main: cluesOf(told), support, argument: told };
  }
}

function sizeOf({ main, support }: Proof): number {
  return main.length + support.length;
}
