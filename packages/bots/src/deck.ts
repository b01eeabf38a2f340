import { cellOfIndex, seededRandom, shuffleFirst, type Cell, type Size } from '@minesweeper/core';

/** A board's cells in an order that depends only on the seed. */
export class Deck {
  readonly #width: number;
  readonly #indices: Int32Array;
  #top = 0;

  constructor({ width, height }: Size, seed: string) {
    this.#width = width;
    this.#indices = new Int32Array(width * height).map((_, index) => index);
    shuffleFirst(this.#indices, this.#indices.length, seededRandom(`deck:${seed}`));
  }

  /** The first cell that is still wanted. Those before it are gone for good. */
  find(isWanted: (cell: Cell) => boolean): Cell {
    for (; ; this.#top++) {
      const cell = cellOfIndex(this.#indices[this.#top], this.#width);
      if (isWanted(cell)) return cell;
    }
  }
}
