import { Player, type BoardView, type Cell, type Command, type Setup } from '@minesweeper/core';
import { Deck } from './deck.ts';
import { isOpen, stepToOpen } from './open.ts';

/** Opens any cell, and never reads a number. */
export class RandomBot extends Player {
  readonly #seed: string;
  #deck!: Deck;
  #start: Cell | undefined;

  constructor(seed: string = '') {
    super();
    this.#seed = seed;
  }

  override start(setup: Setup): void {
    this.#deck = new Deck(setup, this.#seed);
    this.#start = setup.start;
  }

  nextCommand(view: BoardView): Command {
    if (this.#start && !isOpen(view, this.#start)) return stepToOpen(view, this.#start);
    const cell = this.#deck.find((cell) => !isOpen(view, cell));
    return stepToOpen(view, cell);
  }
}
