import { Player, type BoardView, type Cell, type Command, type Setup } from '@minesweeper/core';
import { Deck } from './deck.ts';
import { isOpen, stepToOpen } from './open.ts';

/** Reads one number at a time, and guesses blindly when no single number settles anything. */
export class SimpleBot extends Player {
  readonly #seed: string;
  #deck!: Deck;
  #safe: Cell[] = [];
  // Flags may be somebody's mistake, so the bot keeps its own list.
  #mines = new Set<number>();

  constructor(seed: string = '') {
    super();
    this.#seed = seed;
  }

  override start(setup: Setup): void {
    this.#deck = new Deck(setup, this.#seed);
    this.#safe = setup.start ? [setup.start] : [];
    this.#mines.clear();
  }

  nextCommand(view: BoardView): Command {
    const toRead = view.changed.flatMap((cell) => [cell, ...view.neighbours(cell.x, cell.y)]);
    for (const cell of toRead) toRead.push(...this.#read(view, cell));

    const safe = this.#safe;
    while (safe.length > 0 && isOpen(view, safe[safe.length - 1])) safe.pop();
    return stepToOpen(view, safe.at(-1) ?? this.#deck.find((cell) => this.#isUnknown(view, cell)));
  }

  /** Learns what one number says, and returns the cells that are worth reading again. */
  #read(view: BoardView, { x, y }: Cell): Cell[] {
    const number = view.cellAt(x, y);
    if (typeof number !== 'number') return [];
    const covered = view.neighbours(x, y).filter((cell) => !isOpen(view, cell));
    const unknown = covered.filter((cell) => this.#isUnknown(view, cell));

    if (number === covered.length - unknown.length) this.#safe.push(...unknown);
    if (number !== covered.length) return [];
    for (const mine of unknown) this.#mines.add(mine.y * view.width + mine.x);
    return unknown.flatMap((mine) => view.neighbours(mine.x, mine.y));
  }

  #isUnknown(view: BoardView, cell: Cell): boolean {
    return !isOpen(view, cell) && !this.#mines.has(cell.y * view.width + cell.x);
  }
}
